export const packUrl = new URL("../it.pack", import.meta.url);
