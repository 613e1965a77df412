export const packUrl = new URL("../sk.pack", import.meta.url);
