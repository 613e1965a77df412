export const packUrl = new URL("../tr.pack", import.meta.url);
