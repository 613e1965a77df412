// Packs the root and every public package, as they would be published, into .cache/tarballs.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";

const destination = resolve(".cache/tarballs");

const manifests = [".", ...readdirSync("packages").map((name) => `packages/${name}`)].map(
  (folder): { name: string; private?: boolean } =>
    JSON.parse(readFileSync(`${folder}/package.json`, "utf8")),
);
const filters = manifests.flatMap((manifest) =>
  manifest.private ? [] : `--filter=${manifest.name}`,
);

rmSync(destination, { recursive: true, force: true });
// All is built by now, and the root's `prepare` would only do it again.
execFileSync(
  "pnpm",
  ["-r", ...filters, "pack", "--config.ignore-scripts=true", "--pack-destination", destination],
  { stdio: ["ignore", "ignore", "inherit"] },
);
console.log(`${readdirSync(destination).length} tarballs are in ${destination}`);
