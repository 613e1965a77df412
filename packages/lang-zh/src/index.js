export const packUrl = new URL("../zh.pack", import.meta.url);
