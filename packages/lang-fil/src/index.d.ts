/** Where the Filipino pack is, for `loadPack`. Vite and webpack copy it as an asset. */
export const packUrl: URL;
