export const packUrl = new URL("../da.pack", import.meta.url);
