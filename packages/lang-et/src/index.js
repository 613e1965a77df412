export const packUrl = new URL("../et.pack", import.meta.url);
