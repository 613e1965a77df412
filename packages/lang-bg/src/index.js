export const packUrl = new URL("../bg.pack", import.meta.url);
