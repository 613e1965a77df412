// Packs the root and every public package, as they would be published, into .cache/tarballs.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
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
const tarballs = readdirSync(destination);

// It brings BullMQ, which someone who installs `*.tgz` has not asked for.
mkdirSync(`${destination}/optional`);
for (const name of tarballs.filter((name) => name.startsWith("clsts-cluster-"))) {
  renameSync(`${destination}/${name}`, `${destination}/optional/${name}`);
}
console.log(`${tarballs.length} tarballs are in ${destination}`);
