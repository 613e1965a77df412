export const packUrl = new URL("../sr.pack", import.meta.url);
