export const packUrl = new URL("../hr.pack", import.meta.url);
