export const packUrl = new URL("../ur.pack", import.meta.url);
