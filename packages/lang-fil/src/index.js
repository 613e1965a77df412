export const packUrl = new URL("../fil.pack", import.meta.url);
