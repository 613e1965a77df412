import { spawnSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { benchmarkError } from "../errors.js";
import type { Contest, Setting } from "../harness/benchmark.js";
import { NODE } from "../harness/nodes.js";
import { writeSides } from "../inputs/lines.js";
import { precisionAtOne, searchArguments, tedLines } from "../inputs/ted.js";

const IN_NODE = "clsts in Node, one thread";

function findChromium(): { path: string; name: string } {
  const found = spawnSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).stdout.trim();
  const path = process.env.CHROMIUM ?? found;
  const printed = path && spawnSync(path, ["--version"], { encoding: "utf8" }).stdout;
  const version = /(\d+)(\.\d+)+/.exec(printed ?? "")?.[1];
  if (version) return { path, name: `Chromium ${version}` };
  throw benchmarkError("Chromium was not found. Put it on the PATH, or name it in $CHROMIUM.");
}

/** Bundles the built library's `search` as a site would, with the two packs, and returns the folder. */
async function buildSite({ clsts, scratch }: Setting): Promise<string> {
  const [library, site] = [dirname(clsts), join(scratch, "site")];
  const entry = join(scratch, "search.js");
  writeFileSync(entry, `export { search } from ${JSON.stringify(join(library, "index.js"))};`);
  await build({
    entry: [entry],
    outDir: join(site, "lib"),
    outExtension: () => ({ js: ".js" }),
    format: "esm",
    platform: "browser",
    target: "es2023",
    minify: true,
    noExternal: [/./],
    config: false,
    silent: true,
  });
  for (const pack of ["de.pack", "en.pack"]) {
    copyFileSync(join(library, "..", pack), join(site, pack));
  }
  return site;
}

export default async function chromium(setting: Setting): Promise<Contest[]> {
  const { path, name } = findChromium();
  const files = writeSides(tedLines(setting), setting.scratch);
  // Playwright cannot be bundled.
  const program = [
    ...[process.execPath, "--import", import.meta.resolve("tsx")],
    fileURLToPath(new URL("../programs/search-in-chromium.ts", import.meta.url)),
  ];
  const contest: Contest = {
    title: "The TED search in a page. The peak memory is not that of all Chromium's processes",
    contenders: [
      { name: IN_NODE, command: [NODE, ...searchArguments({ ...setting, threads: 1 }, files)] },
      {
        name,
        command: [...program, path, await buildSite(setting), ...files],
        seconds: ({ stderr }) => Number(stderr.trimEnd().split("\n").at(-1)),
      },
    ],
    columns: [{ name: "P@1", of: precisionAtOne }],
    comparisons: [{ name: IN_NODE, ours: name, theirs: IN_NODE, quality: precisionAtOne }],
  };
  return [contest];
}
