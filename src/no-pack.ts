/** Stands in for every language's module under the condition `clsts-own-packs`, so that no pack is bundled. */
export const packUrl = undefined;
