import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const COMMON =
  "--outFile kernels.wasm -O3 --runtime stub --noAssert --disableWarning 112 --disableWarning 201";
const MEMORY = "--importMemory --noExportMemory --maximumMemory 65536 --enable simd";
const SHARED = "--enable threads --sharedMemory";

/**
 * Compiles each entry in a package's `assembly/`, and embeds it in `out` under its name. One whose
 * name starts with "shared" is for memory that threads share. `runsOnHelpers` is for `words/room.ts`.
 */
export async function assemble(
  folder: URL,
  out: string,
  entries: Record<string, string>,
  { runsOnHelpers = false } = {},
) {
  let source = "// Written by scripts/compile.ts.\n";
  for (const [name, entry] of Object.entries(entries)) {
    const flags = `${COMMON} ${MEMORY} ${name.startsWith("shared") ? SHARED : ""}`.trim();
    const argv = [`assembly/${entry}`, ...flags.split(" "), "--baseDir", fileURLToPath(folder)];
    if (runsOnHelpers) argv.push("--use", "RUNS_ON_HELPERS=1");
    const { error, stderr } = await asc.main(argv, {
      writeFile(_name, contents) {
        source += `export const ${name}: string = "${Buffer.from(contents).toString("base64")}";\n`;
      },
    });
    if (error) throw new Error(`The kernels did not compile:\n${stderr.toString()}`);
  }
  writeFileSync(new URL(out, folder), source);
}
