export const packUrl = new URL("../ro.pack", import.meta.url);
