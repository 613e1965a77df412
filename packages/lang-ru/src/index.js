export const packUrl = new URL("../ru.pack", import.meta.url);
