// What keeps the start of the command line short, and packs out of users' bundles.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Options } from "tsup";
import { sourceAliases } from "../source-aliases.js";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const PACKAGE_IMPORT = /^import \{([^}]*)\} from "(@clsts\/[^"]+)";/gm;
const EXPORT_FROM = /^export \{([^}]*)\} from "(\.[^"]+)\.js";/gm;

/**
 * Imports each name from its own module, past the package's entry. In one script, an entry runs all
 * the modules that it lists, and a pattern of Unicode properties alone takes a millisecond to make.
 */
export const directImports: Plugin = {
  name: "direct-imports",
  setup(esbuild) {
    esbuild.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      loader: "ts",
      contents: readFileSync(path, "utf8").replace(PACKAGE_IMPORT, (_, names, specifier) =>
        valuesOf(names)
          .map((name) => `import { ${name} } from ${JSON.stringify(homeOf(name, specifier))};`)
          .join(""),
      ),
    }));
  },
};

/** The file that defines an imported name, or the entry itself if it does not plainly say. */
function homeOf(imported: string, specifier: string): string {
  const alias = sourceAliases.find(({ find }) => find.test(specifier));
  if (!alias) return specifier;
  const entry = specifier.replace(alias.find, alias.replacement);
  const [name] = imported.split(" as ");
  for (const [, names, file] of readFileSync(entry, "utf8").matchAll(EXPORT_FROM)) {
    if (valuesOf(names).includes(name)) return resolve(dirname(entry), `${file}.ts`);
  }
  return specifier;
}

function valuesOf(names: string): string[] {
  const all = names.split(",").map((name) => name.trim());
  return all.filter((name) => name !== "" && !name.startsWith("type "));
}

/**
 * Puts the detector's profiles in a file of their own in `folder`. Three megabytes in the script,
 * and again in its bytecode, would be read by every command.
 */
export function profilesApart(folder: string, scriptUrl: string): Plugin {
  function load({ path }: { path: string }) {
    const { costs } = JSON.parse(readFileSync(join(dirname(path), "profiles.json"), "utf8"));
    const tables = Object.entries<string>(costs);
    writeFileSync(join(folder, "profiles.bin"), tables.map(([, table]) => table).join(""));
    let end = 0;
    const views = tables.map(([tag, { length }]) => {
      end += length;
      return `${tag}: all.subarray(${end - length}, ${end})`;
    });
    const all = `require("node:fs").readFileSync(new URL("profiles.bin", ${scriptUrl}))`;
    return { contents: `const all = ${all}; export const storedCosts = { ${views} };` };
  }
  return {
    name: "profiles-apart",
    setup: (esbuild) => esbuild.onLoad({ filter: /stored-costs\.ts$/ }, load),
  };
}

/** Reaches each language through `imports` in package.json, where a bundler's condition can cut it off. */
export const languagesApart: Plugin = {
  name: "languages-apart",
  setup(esbuild) {
    esbuild.onResolve({ filter: /^@clsts\/lang-/ }, ({ path }) => ({
      path: path.replace("@clsts/lang-", "#lang/"),
      external: true,
    }));
  },
};
