export const packUrl = new URL("../de.pack", import.meta.url);
