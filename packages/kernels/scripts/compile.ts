import { assemble } from "./assemble.js";

await assemble(new URL("..", import.meta.url), "src/binaries.generated.ts", {
  unsharedBinary: "index.ts",
  sharedBinary: "index.ts",
  unsharedSearchBinary: "search/index.ts",
  sharedSearchBinary: "search/index.ts",
  transportBinary: "word-movers.ts",
  concordanceBinary: "concordance/index.ts",
  unsharedTrainingBinary: "training/index.ts",
  sharedTrainingBinary: "training/index.ts",
});
