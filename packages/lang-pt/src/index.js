export const packUrl = new URL("../pt.pack", import.meta.url);
