export const packUrl = new URL("../hi.pack", import.meta.url);
