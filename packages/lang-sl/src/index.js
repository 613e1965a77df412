export const packUrl = new URL("../sl.pack", import.meta.url);
