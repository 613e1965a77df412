export const packUrl = new URL("../af.pack", import.meta.url);
