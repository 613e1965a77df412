export const packUrl = new URL("../nl.pack", import.meta.url);
