import { isBuiltin } from "node:module";
import { posix } from "node:path";
import type { Package } from "./workspace.js";

const ROOT = "clsts";
const SCOPE = "@clsts/";

/** From the bottom up. A package may import from its own layer and from those before it. */
const LAYERS = [
  ["text", "formats", "assignment", "transport", "kernels"],
  ["vectors", "mapping", "training"],
  ["scorers", "neural"],
  ["search", "align", "check"],
  // Language packs are here, not with the vectors: only the front turns a tag into a pack.
  [ROOT, "cli", "eval", "cluster", "languages", "lang-*", "benchmarks", "pack-builder"],
];

const NODE_PACKAGES = ["cli", "cluster", "benchmarks", "pack-builder"].map((name) => SCOPE + name);

function layerOf(name: string): number {
  const entry = name.replace(SCOPE, "").replace(/^lang-.+/, "lang-*");
  return LAYERS.findIndex((layer) => layer.includes(entry));
}

function packageOf(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}

function mayUseNode({ name }: Package, path: string): boolean {
  const isRootCommand = name === ROOT && path === "src/bin.ts";
  return isRootCommand || NODE_PACKAGES.includes(name) || path.startsWith("src/node/");
}

function importFault(owner: Package, path: string, specifier: string): string | undefined {
  const nodeFault = mayUseNode(owner, path) ? undefined : "which needs Node, outside src/node/";
  if (isBuiltin(specifier)) return nodeFault;
  if (specifier.startsWith(".")) {
    const target = posix.join(posix.dirname(path), specifier);
    if (target.startsWith("../") || target.startsWith("packages/")) return "from another package";
    return target.startsWith("src/node/") ? nodeFault : undefined;
  }
  const name = packageOf(specifier);
  const isOurs = name.startsWith(SCOPE);
  if (isOurs && layerOf(name) > layerOf(owner.name)) return "which is in a higher layer";
  const isBundled = isOurs && owner.name === ROOT;
  if (!isBundled && ![...owner.dependencies, ...owner.peerDependencies].includes(name)) {
    return "which its package.json does not declare";
  }
  return NODE_PACKAGES.includes(name) || specifier.split("/").includes("node")
    ? nodeFault
    : undefined;
}

function importFaults(owner: Package): string[] {
  if (layerOf(owner.name) < 0) return [`${owner.name} has no layer in scripts/layers/rules.ts`];
  return owner.files.flatMap(({ path, imports }) =>
    imports.flatMap((specifier) => {
      const fault = importFault(owner, path, specifier);
      return fault ? [`${owner.name}: ${path} imports ${specifier}, ${fault}`] : [];
    }),
  );
}

/** Declared dependencies are enough to look at, since every import has to be declared. */
function cycles(packages: Package[]): string[] {
  const dependenciesOf = new Map(packages.map(({ name, dependencies }) => [name, dependencies]));
  const visited = new Set<string>();
  const visit = (name: string, trail: string[]): string[] => {
    const start = trail.indexOf(name);
    if (start >= 0) return [`A cycle: ${[...trail.slice(start), name].join(" → ")}`];
    if (visited.has(name)) return [];
    visited.add(name);
    return (dependenciesOf.get(name) ?? []).flatMap((next) => visit(next, [...trail, name]));
  };
  return packages.flatMap(({ name }) => visit(name, []));
}

/** The root bundles the published packages, so it has to declare what they need from others. */
function missingFromRoot(packages: Package[]): string[] {
  const root = packages.find(({ name }) => name === ROOT);
  if (!root) return [];
  const declared = [...root.dependencies, ...root.peerDependencies];
  return packages
    .filter(({ isPrivate }) => !isPrivate)
    .flatMap(({ name, dependencies }) =>
      dependencies
        .filter((dependency) => !dependency.startsWith(SCOPE) && !declared.includes(dependency))
        .map((dependency) => `${name} needs ${dependency}, which the root does not declare`),
    );
}

/** One sentence for each way in which `packages` break the architecture. */
export function findViolations(packages: Package[]): string[] {
  return [...packages.flatMap(importFaults), ...cycles(packages), ...missingFromRoot(packages)];
}
