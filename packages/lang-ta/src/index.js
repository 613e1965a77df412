export const packUrl = new URL("../ta.pack", import.meta.url);
