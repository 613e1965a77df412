export const packUrl = new URL("../hu.pack", import.meta.url);
