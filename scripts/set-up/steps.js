import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string} doing What the user is told while it runs.
 * @property {string} command Run in the root folder, with the installed tools on the PATH.
 * @property {() => string[]} inputs Files and folders, relative to the root. They need not exist.
 * @property {() => string[]} outputs Paths without which the step runs again.
 */

/** @param {string} path */
function list(path) {
  return readdirSync(join(root, path), { withFileTypes: true });
}

function packages() {
  const folders = list("packages").filter((entry) => entry.isDirectory());
  return folders.map((folder) => `packages/${folder.name}`);
}

/** @param {string} path */
function inEachPackage(path) {
  return packages().map((folder) => `${folder}/${path}`);
}

/** @param {string} extension */
function packageFiles(extension) {
  return packages()
    .flatMap((folder) => list(folder).map((file) => `${folder}/${file.name}`))
    .filter((path) => path.endsWith(extension));
}

function sources() {
  const settings = [
    "tsconfig.json",
    "tsconfig.base.json",
    "scripts/bundle",
    "tsup.config.ts",
    "tsup.package.ts",
  ];
  return [...settings, ...install.inputs(), "src", ...inEachPackage("src")];
}

const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const installAll =
  `npx -y ${packageManager} install --frozen-lockfile --ignore-scripts ` +
  "--prod=false --config.confirm-modules-purge=false";

/** @type {Step} */
const install = {
  name: "install",
  doing: "Installing dependencies",
  command: `${installAll} "--filter=!@clsts/docs" "--filter=!@clsts/api"`,
  inputs: () => ["pnpm-lock.yaml", "package.json", ...inEachPackage("package.json")],
  outputs: () => ["node_modules/.modules.yaml"],
};

/** @type {Step} */
const tools = {
  name: "tools",
  doing: "Installing the tools for the site and the API reports",
  command: installAll,
  inputs: install.inputs,
  outputs: () => ["docs/node_modules/vitepress", "api/node_modules/@microsoft/api-extractor"],
};

/** @type {Step} */
const kernels = {
  name: "kernels",
  doing: "Compiling the WebAssembly kernels",
  command: "tsx packages/kernels/scripts/compile.ts && tsx packages/scorers/scripts/compile.ts",
  inputs: () => [
    "pnpm-lock.yaml",
    "packages/kernels/assembly",
    "packages/kernels/scripts",
    "packages/kernels/src/words",
    "packages/scorers/assembly",
    "packages/scorers/src/constants.ts",
    "packages/scorers/src/bulk/formats.ts",
    "packages/scorers/src/differences",
  ],
  outputs: () => [
    "packages/kernels/src/binaries.generated.ts",
    "packages/scorers/src/bulk/binaries.generated.ts",
  ],
};

/** @type {Step} */
const bundle = {
  name: "bundle",
  doing: "Bundling clsts",
  command: "tsup --no-dts",
  inputs: () => [...sources(), ...packageFiles(".pack")],
  outputs: () => ["dist/lib/index.js", "dist/lib/bin.cjs"],
};

/** @type {Step} */
const scopedPackages = {
  name: "packages",
  doing: "Building the @clsts packages",
  command: "turbo run build --output-logs=errors-only",
  inputs: () => [...sources(), "turbo.json"],
  outputs: () =>
    packages()
      .filter((folder) => existsSync(join(root, folder, "tsconfig.json")))
      .map((folder) => `${folder}/dist`),
};

/** @type {Step} */
const types = {
  name: "types",
  doing: "Writing type declarations",
  command: "tsup --dts-only",
  inputs: sources,
  outputs: () => ["dist/lib/index.d.ts"],
};

/** @type {Step} */
const credits = {
  name: "credits",
  doing: "Writing the packs' credits",
  command: "tsx scripts/write-credits.ts",
  inputs: () => ["scripts/write-credits.ts", ...packageFiles(".pack")],
  outputs: () =>
    [
      ".",
      "packages/languages",
      "packages/scorers",
      "packages/text",
      ...packageFiles(".pack").map(dirname),
    ].map((folder) => `${folder}/CREDITS.md`),
};

/** The steps, in order, that each goal needs. */
export const goals = {
  cli: [install, kernels, bundle],
  docs: [install, tools, kernels],
  api: [install, tools, kernels, bundle, scopedPackages, types],
  all: [install, kernels, bundle, scopedPackages, types, credits],
};
