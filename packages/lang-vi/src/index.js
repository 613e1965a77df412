export const packUrl = new URL("../vi.pack", import.meta.url);
