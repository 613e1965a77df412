export const packUrl = new URL("../ca.pack", import.meta.url);
