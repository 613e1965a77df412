import { assemble } from "../../kernels/scripts/assemble.js";

await assemble(
  new URL("..", import.meta.url),
  "src/bulk/binaries.generated.ts",
  {
    unsharedBinary: "index.ts",
    sharedBinary: "index.ts",
  },
  { runsOnHelpers: true },
);
