export const packUrl = new URL("../th.pack", import.meta.url);
