export const packUrl = new URL("../ka.pack", import.meta.url);
