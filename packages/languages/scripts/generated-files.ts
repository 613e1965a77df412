// Everything that is written from the catalogue, for the languages whose packs are there.

import { existsSync, readFileSync } from "node:fs";
import type { CatalogueEntry } from "@clsts/text";
import { catalogue } from "@clsts/text/internal";

export const ROOT = new URL("../../../", import.meta.url);

const MARK = "Written by `npm run languages`.";
const MANIFEST = "packages/languages/package.json";
const TABLE = /(?<=<!-- languages -->\n).*?(?=<!-- end -->)/s;

export function packPath(tag: string): string {
  return `packages/lang-${tag}/${tag}.pack`;
}

export function languagesWithPacks(): CatalogueEntry[] {
  return catalogue.filter(({ tag }) => existsSync(new URL(packPath(tag), ROOT)));
}

/** The content of each file, by its path from the root. */
export function generatedFiles(languages = languagesWithPacks()): Record<string, string> {
  return Object.assign({}, ...languages.map(languagePackage), {
    "packages/languages/src/pack-modules.ts": packModules(languages),
    [MANIFEST]: withPacks(read(MANIFEST), languages),
    "docs/languages.md": read("docs/languages.md").replace(TABLE, table(languages)),
  });
}

/** It is published as it stands: fifty builds would take longer than all the others. */
function languagePackage({ tag, name, nativeName }: CatalogueEntry): Record<string, string> {
  const manifest = {
    name: `@clsts/lang-${tag}`,
    version: JSON.parse(read(MANIFEST)).version,
    description: `The ${name} pack for clsts`,
    license: "MIT AND CC-BY-SA-4.0",
    type: "module",
    sideEffects: false,
    engines: { node: ">=20" },
    exports: { ".": { types: "./src/index.d.ts", default: "./src/index.js" } },
    files: ["src", `${tag}.pack`, "CREDITS.md"],
  };
  const files = {
    "package.json": json(manifest),
    "src/index.js": `export const packUrl = new URL("../${tag}.pack", import.meta.url);\n`,
    "src/index.d.ts": `/** Where the ${name} pack is, for \`loadPack\`. Vite and webpack copy it as an asset. */\nexport const packUrl: URL;\n`,
    "README.md": `# @clsts/lang-${tag}

The ${name}${nativeName === name ? "" : ` (${nativeName})`} pack for clsts: frequent words and their vectors, in the space that all packs share.

\`\`\`ts
import { packUrl } from "@clsts/lang-${tag}";
import { loadPack } from "@clsts/vectors";

const pack = await loadPack(packUrl);
pack.vectorAt(0); // the vector of the commonest word
\`\`\`

The code is MIT. The pack is [CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/). Its sources are credited in
\`pack.sources\`, in the package's \`CREDITS.md\` and in [Language packs](../../docs/languages.md#sources-and-licences).
`,
  };
  return Object.fromEntries(
    Object.entries(files).map(([path, content]) => [`packages/lang-${tag}/${path}`, content]),
  );
}

function packModules(languages: CatalogueEntry[]): string {
  return `// ${MARK}
export const PACK_MODULES: Record<string, () => Promise<{ packUrl: URL }>> = {
${languages.map(({ tag }) => `  ${tag}: () => import("@clsts/lang-${tag}"),`).join("\n")}
};
`;
}

function withPacks(manifestText: string, languages: CatalogueEntry[]): string {
  const manifest = JSON.parse(manifestText);
  const others = Object.entries(manifest.dependencies).filter(([name]) => !name.includes("/lang-"));
  const packs = languages.map(({ tag }) => [`@clsts/lang-${tag}`, "workspace:*"]);
  return json({ ...manifest, dependencies: Object.fromEntries([...packs, ...others]) });
}

function table(languages: CatalogueEntry[]): string {
  const rows = languages.map(({ tag, name, nativeName, scripts, aliases }) => {
    return `| \`${tag}\` | ${name} | <bdi>${nativeName}</bdi> | ${scripts.join(", ")} | ${aliases.join(", ")} |\n`;
  });
  return `| Tag | Language | Its own name | Scripts | Other codes |\n|---|---|---|---|---|\n${rows.join("")}`;
}

function read(path: string): string {
  return readFileSync(new URL(path, ROOT), "utf8");
}

function json(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
