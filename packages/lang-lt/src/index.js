export const packUrl = new URL("../lt.pack", import.meta.url);
