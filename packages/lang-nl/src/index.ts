/** Where the Dutch pack is, for `loadPack`. Vite and webpack copy a URL of this form as an asset. */
export const packUrl: URL = new URL("../nl.pack", import.meta.url);
