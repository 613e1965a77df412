/** Compiles each module of kernels, with shared memory too where threads use it, and embeds them. */
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const baseDir = fileURLToPath(new URL("..", import.meta.url));
const COMMON =
  "--outFile kernels.wasm -O3 --runtime stub --noAssert --disableWarning 112 --disableWarning 201";
const MEMORY = "--importMemory --noExportMemory --maximumMemory 65536 --enable simd";
const SHARED = "--enable threads --sharedMemory";

async function compile(entry: string, flags = ""): Promise<string> {
  let binary = "";
  const argv = `${entry} ${COMMON} ${MEMORY} ${flags}`.trim().split(" ");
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
export const unsharedBinary: string = "${await compile("assembly/index.ts")}";
export const sharedBinary: string = "${await compile("assembly/index.ts", SHARED)}";
export const bulkBinary: string = "${await compile("assembly/bulk/index.ts")}";
export const unsharedSearchBinary: string = "${await compile("assembly/search/index.ts")}";
export const sharedSearchBinary: string = "${await compile("assembly/search/index.ts", SHARED)}";
export const transportBinary: string = "${await compile("assembly/word-movers.ts")}";
export const concordanceBinary: string = "${await compile("assembly/concordance/index.ts")}";
export const unsharedTrainingBinary: string = "${await compile("assembly/training/index.ts")}";
export const sharedTrainingBinary: string = "${await compile("assembly/training/index.ts", SHARED)}";
`,
);
