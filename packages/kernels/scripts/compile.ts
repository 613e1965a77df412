/** Compiles `assembly/` twice, with and without shared memory, into a module that embeds both. */
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const baseDir = fileURLToPath(new URL("..", import.meta.url));
const COMMON = "assembly/index.ts --outFile kernels.wasm -O3 --runtime stub --noAssert";
const MEMORY = "--importMemory --noExportMemory --maximumMemory 65536 --enable simd";

async function compile(flags: string): Promise<string> {
  let binary = "";
  const argv = `${COMMON} ${MEMORY} ${flags}`.trim().split(" ");
  const { error, stderr } = await asc.main([...argv, "--baseDir", baseDir], {
    writeFile(_name, contents) {
      binary = Buffer.from(contents).toString("base64");
    },
  });
  if (error) throw new Error(`The kernels did not compile:\n${stderr.toString()}`);
  return binary;
}

writeFileSync(
  new URL("../src/binaries.generated.ts", import.meta.url),
  `// Written by scripts/compile.ts.
export const unsharedBinary: string = "${await compile("")}";
export const sharedBinary: string = "${await compile("--enable threads --sharedMemory")}";
`,
);
