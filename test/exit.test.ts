import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { bin } from "./command.js";
import { temporaryFolder } from "./folder.js";

/** Leaves V8 compiling a function with many strings to join, just as its heap's limit is passed. */
const PLUGIN = `
  const parts = Array.from({ length: 1500 }, (_, part) => \`"\${part}" + tail\`);
  const join = new Function(\`const tail = "\${"ж".repeat(85)}"; return [\${parts}];\`);
  export default { name: "late", score() {
    for (let count = 0; count < 3e6; count++) globalThis.garbage = [{ count }];
    %PrepareFunctionForOptimization(join);
    join();
    join();
    %OptimizeFunctionOnNextCall(join, "concurrent");
    join();
    globalThis.buffer = new Uint8Array(20e6);
    return 1;
  } };`;

test("the process ends though a compiler thread still needs memory", () => {
  const v8 = ["--allow-natives-syntax", "--concurrent-recompilation-delay=200"];
  const command = "score perro dog --from es --to en --plugin late.mjs --format jsonl".split(" ");
  const cwd = temporaryFolder({ "late.mjs": PLUGIN });
  const options = { cwd, encoding: "utf8", timeout: 50_000 } as const;
  const { status, stdout } = spawnSync(process.execPath, [...v8, bin, ...command], options);
  expect(JSON.parse(stdout).score).toBe(1);
  expect(status).toBe(0);
});
