export const packUrl = new URL("../mk.pack", import.meta.url);
