export const packUrl = new URL("../gl.pack", import.meta.url);
