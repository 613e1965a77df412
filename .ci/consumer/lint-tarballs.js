// Usage: node lint-tarballs.js TARBALL...
// Prints the problems that publint and are-the-types-wrong find. One process serves all the
// tarballs, because each tool takes longer to start than to check a package.
import { readFileSync } from "node:fs";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";

/** What `attw --profile esm-only` leaves out. */
const COMMONJS_RESOLUTIONS = ["node10", "node16-cjs"];

const problems = [];
for (const path of process.argv.slice(2)) {
  const bytes = new Uint8Array(readFileSync(path));
  const { messages } = await publint({ pack: { tarball: bytes.buffer }, strict: true });
  const types = await checkPackage(createPackageFromTarballData(bytes));
  const wrong = types.types
    ? types.problems.filter(({ resolutionKind }) => !COMMONJS_RESOLUTIONS.includes(resolutionKind))
    : [{ kind: "NoTypes" }];
  problems.push(...[...messages, ...wrong].map((problem) => ({ tarball: path, ...problem })));
}
console.log(JSON.stringify(problems));
