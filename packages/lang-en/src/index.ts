/** Where the English pack is, for `loadPack`. Vite and webpack copy a URL of this form as an asset. */
export const packUrl: URL = new URL("../en.pack", import.meta.url);
