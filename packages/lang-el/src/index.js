export const packUrl = new URL("../el.pack", import.meta.url);
