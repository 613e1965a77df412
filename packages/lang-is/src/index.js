export const packUrl = new URL("../is.pack", import.meta.url);
