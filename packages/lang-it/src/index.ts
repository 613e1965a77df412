/** Where the Italian pack is, for `loadPack`. Vite and webpack copy a URL of this form as an asset. */
export const packUrl: URL = new URL("../it.pack", import.meta.url);
