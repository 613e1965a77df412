/** Where the Portuguese pack is, for `loadPack`. Vite and webpack copy a URL of this form as an asset. */
export const packUrl: URL = new URL("../pt.pack", import.meta.url);
