export const packUrl = new URL("../nb.pack", import.meta.url);
