export const packUrl = new URL("../eu.pack", import.meta.url);
