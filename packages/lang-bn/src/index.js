export const packUrl = new URL("../bn.pack", import.meta.url);
