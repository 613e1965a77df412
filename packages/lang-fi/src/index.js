export const packUrl = new URL("../fi.pack", import.meta.url);
