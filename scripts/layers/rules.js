// The rules of docs/development.md, for dependency-cruiser. Usage: npm run layers
import { fileURLToPath } from "node:url";
import { packages, readManifest } from "./workspace.js";

/** A layer on each line, from the bottom up. A package may import only those before it, so no cycle can form. */
const ORDER = [
  ["errors", "text", "formats", "assignment", "transport", "kernels"],
  ["vectors", "mapping", "training"],
  ["scorers", "neural"],
  ["search", "align", "check"],
  // Language packs are here, not with the vectors: only the front turns a tag into a pack.
  ["lang-[a-z]+", "languages", "project", "eval", "papers", "cluster", "cli"],
  ["pack-builder", "benchmarks"],
].flat();

const NEEDS_NODE = [
  "^packages/(project|papers|cli|cluster|benchmarks|pack-builder)/",
  "^packages/[^/]+/src/node/",
  "^src/node/",
];

/** @param {string[]} names */
const inPackages = (names) => `^packages/(${names.join("|")})/`;

/**
 * An optional library that is not installed stays unresolved, under its own name.
 * @param {string[]} names
 */
const inLibraries = (names) => names.flatMap((name) => [`node_modules/${name}/`, `^${name}(/|$)`]);

const published = packages.filter(({ isPrivate }) => !isPrivate).map(({ name }) => name);

const rules = [
  { name: "has-no-layer", from: { path: "^packages/", pathNot: inPackages(ORDER) }, to: {} },
  ...ORDER.slice(0, -1).map((name, index) => ({
    name: "imports-a-later-package",
    from: { path: inPackages([name]) },
    to: { path: inPackages(ORDER.slice(index + 1)) },
  })),
  {
    name: "needs-research-code",
    from: { pathNot: [inPackages(["papers"]), "^packages/cli/src/commands/eval/paper"] },
    to: { path: inPackages(["papers"]) },
  },
  {
    name: "loads-research-code-early",
    from: { path: inPackages(["cli"]) },
    to: {
      path: inPackages(["papers"]),
      dependencyTypesNot: ["dynamic-import", "type-only", "type-import"],
    },
  },
  { name: "needs-node", from: { pathNot: NEEDS_NODE }, to: { dependencyTypes: ["core"] } },
  { name: "needs-node", from: { pathNot: NEEDS_NODE }, to: { path: NEEDS_NODE } },
  {
    name: "path-into-another-package",
    from: { path: "^(packages/[^/]+/|src/)" },
    to: { path: "^packages/", pathNot: "^$1", dependencyTypesNot: ["aliased"] },
  },
  ...packages.map(({ name, needs, siblings }) => ({
    name: "not-in-its-package-json",
    from: { path: inPackages([name]) },
    to: {
      pathNot: [inPackages([name, ...siblings]), ...inLibraries(needs)],
      dependencyTypesNot: ["core"],
    },
  })),
  {
    // The root bundles the published packages, so it has to declare what they need from others.
    name: "not-in-the-root-package-json",
    from: { path: ["^src/", inPackages(published)] },
    to: {
      pathNot: ["^(src|packages)/", "^#", ...inLibraries(readManifest(".").needs)],
      dependencyTypesNot: ["core"],
    },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules|^dist/" },
    exclude: { path: "^dist/" },
    webpackConfig: { fileName: fileURLToPath(new URL("workspace.js", import.meta.url)) },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default"],
    },
  },
};
