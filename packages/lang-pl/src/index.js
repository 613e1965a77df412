export const packUrl = new URL("../pl.pack", import.meta.url);
