export const packUrl = new URL("../fa.pack", import.meta.url);
