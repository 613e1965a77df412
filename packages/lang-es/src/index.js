export const packUrl = new URL("../es.pack", import.meta.url);
