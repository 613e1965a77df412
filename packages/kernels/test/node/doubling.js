import { tsImport } from "tsx/esm/api";

const { serveBatches } = await tsImport("../../src/node/internal.ts", import.meta.url);

serveBatches(async ({ trouble, tried }) => {
  if (tried) Atomics.store(tried, 0, 1);
  if (trouble === "open") throw new Error("not in a worker");
  return async (batch) => {
    if (trouble === "exit") process.exit(7);
    if (trouble) throw Object.assign(new Error(`bad batch ${batch}`), { code: "CLSTS_TEST" });
    return { value: 2 * batch, isWorkers: true };
  };
});
