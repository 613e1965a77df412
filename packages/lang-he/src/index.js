export const packUrl = new URL("../he.pack", import.meta.url);
