// Builds what src/node/load-cli.ts loads.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "tsup";
import { directImports, profilesApart } from "./scripts/bundle/plugins.js";
import { BYTECODE_FILE, loadCli, SCRIPT_FILE } from "./src/node/load-cli.js";

const IMPORT_MODULE = "__importModule";
const SCRIPT_URL = "__scriptUrl";

/** Writes the CLI to `folder` as one script, with its bytecode. The packs have to be in place. */
export async function buildCli(folder: string): Promise<void> {
  await build({
    config: false,
    silent: true,
    entry: { [parse(SCRIPT_FILE).name]: "packages/cli/src/run.ts" },
    outDir: folder,
    format: "cjs",
    target: "es2023",
    removeNodeProtocol: false,
    // Every run needs it. The other dependencies stay outside, and are loaded when they are used.
    noExternal: ["commander"],
    outExtension: () => ({ js: parse(SCRIPT_FILE).ext }),
    // Names stay, for stack traces and profiles.
    minifyWhitespace: true,
    esbuildOptions(options) {
      options.lineLimit = 200;
    },
    define: { "import.meta.url": SCRIPT_URL },
    esbuildPlugins: [profilesApart(folder, SCRIPT_URL), directImports],
    plugins: [{ name: "as-function", renderChunk: (code) => ({ code: asFunction(code) }) }],
  });
  await writeBytecode(folder);
}

function asFunction(code: string): string {
  const body = code
    .replace(/\bimport\(/g, `${IMPORT_MODULE}(`)
    // esbuild escapes strings, but not regular expressions.
    .replace(
      /[\u0080-\uffff]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
  const licence = readFileSync("node_modules/commander/LICENSE", "utf8");
  return `(function (module, require, ${IMPORT_MODULE}, ${SCRIPT_URL}) {${body}\n})\n/* Includes commander.\n${licence}*/\n`;
}

/** V8 compiles a function when it is first called, so the usual commands are rehearsed. */
async function writeBytecode(folder: string): Promise<void> {
  const { main, bytecode } = loadCli(pathToFileURL(join(folder, SCRIPT_FILE)));
  const scratch = mkdtempSync(join(tmpdir(), "clsts-"));
  const [spanish, english, out] = ["es", "en", "out"].map((name) => join(scratch, name));
  const pair = ["El perrazo duerme en el sofá", "The dog isn't asleep on the couch"];
  try {
    writeFileSync(spanish, pair[0]);
    writeFileSync(english, pair[1]);
    await main(["score", ...pair, "--out", out]);
    await main(["search", spanish, english, "--from", "es", "--to", "en", "--out", out]);
  } finally {
    rmSync(scratch, { recursive: true });
  }
  writeFileSync(join(folder, BYTECODE_FILE), bytecode());
}
