export const packUrl = new URL("../ms.pack", import.meta.url);
