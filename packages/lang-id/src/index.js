export const packUrl = new URL("../id.pack", import.meta.url);
