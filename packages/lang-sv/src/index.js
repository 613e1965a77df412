export const packUrl = new URL("../sv.pack", import.meta.url);
