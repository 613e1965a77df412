export const packUrl = new URL("../ar.pack", import.meta.url);
