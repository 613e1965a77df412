export const packUrl = new URL("../ja.pack", import.meta.url);
