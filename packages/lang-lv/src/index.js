export const packUrl = new URL("../lv.pack", import.meta.url);
