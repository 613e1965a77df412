export const packUrl = new URL("../sq.pack", import.meta.url);
