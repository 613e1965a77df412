// Written by `npm run languages`.
export const PACK_MODULES: Record<string, () => Promise<{ packUrl: URL }>> = {
  de: () => import("@clsts/lang-de"),
  en: () => import("@clsts/lang-en"),
  es: () => import("@clsts/lang-es"),
  fi: () => import("@clsts/lang-fi"),
  fr: () => import("@clsts/lang-fr"),
  hr: () => import("@clsts/lang-hr"),
  it: () => import("@clsts/lang-it"),
  nl: () => import("@clsts/lang-nl"),
  pl: () => import("@clsts/lang-pl"),
  pt: () => import("@clsts/lang-pt"),
  ro: () => import("@clsts/lang-ro"),
  ru: () => import("@clsts/lang-ru"),
};
