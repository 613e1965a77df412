import type { Contest, Setting } from "../harness/benchmark.js";
import { writeSides } from "../inputs/lines.js";
import { precisionAtOne, searchArguments, tedLines } from "../inputs/ted.js";
import { whole } from "../markdown/tables.js";

/** Leaves clsts as it is on an engine with no WebAssembly, where it falls back by itself. */
const WITHOUT_WEBASSEMBLY = "--import=data:text/javascript,delete%20globalThis.WebAssembly";

export default async function fallback(setting: Setting): Promise<Contest[]> {
  const sides = tedLines(setting);
  const args = searchArguments(setting, writeSides(sides, setting.scratch));
  const contest: Contest = {
    title: `TED de-en, ${sides.map((lines) => whole(lines.length)).join(" × ")}. Threads: ${setting.threads}`,
    contenders: [
      { name: "SIMD", command: [process.execPath, ...args] },
      { name: "Plain", command: [process.execPath, WITHOUT_WEBASSEMBLY, ...args], once: true },
    ],
    columns: [{ name: "P@1", of: precisionAtOne }],
  };
  return [contest];
}
