export const packUrl = new URL("../ko.pack", import.meta.url);
