import { fileURLToPath } from "node:url";

const packages = fileURLToPath(new URL("../packages", import.meta.url));

/** Leads Vite from `@clsts/*` to the sources, as the paths in tsconfig.json lead the compiler. */
export const sourceAliases = [
  { find: /^@clsts\/(lang-[a-z]+)$/, replacement: `${packages}/$1/src/index.js` },
  { find: /^@clsts\/([^/]+)\/((?:node\/)?internal)$/, replacement: `${packages}/$1/src/$2.ts` },
  { find: /^@clsts\/([^/]+)\/([^/]+)$/, replacement: `${packages}/$1/src/$2/index.ts` },
  { find: /^@clsts\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` },
];
