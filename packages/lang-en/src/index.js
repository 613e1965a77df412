export const packUrl = new URL("../en.pack", import.meta.url);
