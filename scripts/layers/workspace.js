// The packages under the current folder, and the way from their names to their sources.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

const SCOPE = "@clsts/";

/** @param {string} folder */
export function readManifest(folder) {
  const manifest = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const needs = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  // A package's build takes in the code of its development dependencies.
  const siblings = [...needs, ...Object.keys(manifest.devDependencies ?? {})]
    .filter((name) => name.startsWith(SCOPE))
    .map((name) => name.slice(SCOPE.length));
  return { needs, siblings, isPrivate: manifest.private === true };
}

export const packages = readdirSync("packages")
  .filter((name) => existsSync(`packages/${name}/package.json`))
  .map((name) => ({ name, ...readManifest(`packages/${name}`) }));

const aliases = packages.map(({ name }) => [SCOPE + name, resolve(`packages/${name}/src`)]);

/** In webpack's form, since dependency-cruiser misreads a path of tsconfig.json with a star inside it. */
export default { resolve: { alias: Object.fromEntries(aliases) } };
