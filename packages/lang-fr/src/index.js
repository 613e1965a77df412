export const packUrl = new URL("../fr.pack", import.meta.url);
