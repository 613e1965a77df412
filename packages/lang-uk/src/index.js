export const packUrl = new URL("../uk.pack", import.meta.url);
