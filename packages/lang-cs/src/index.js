export const packUrl = new URL("../cs.pack", import.meta.url);
