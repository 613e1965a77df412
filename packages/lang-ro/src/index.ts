/** Where the Romanian pack is, for `loadPack`. Vite and webpack copy a URL of this form as an asset. */
export const packUrl: URL = new URL("../ro.pack", import.meta.url);
