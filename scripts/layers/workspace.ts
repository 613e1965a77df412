import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

export interface SourceFile {
  /** Relative to the package's folder, with forward slashes. */
  path: string;
  imports: string[];
}

export interface Package {
  name: string;
  isPrivate: boolean;
  dependencies: string[];
  peerDependencies: string[];
  files: SourceFile[];
}

function readPackage(folder: string): Package {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const source = join(folder, "src");
  const paths = existsSync(source)
    ? readdirSync(source, { recursive: true, encoding: "utf8" })
    : [];
  const files = paths
    .filter((path) => path.endsWith(".ts"))
    .map((path) => {
      const { importedFiles } = ts.preProcessFile(readFileSync(join(source, path), "utf8"));
      const imports = importedFiles.map(({ fileName }) => fileName);
      return { path: `src/${path.replaceAll("\\", "/")}`, imports };
    });
  return {
    name: manifest.name,
    isPrivate: manifest.private === true,
    dependencies: Object.keys(manifest.dependencies ?? {}),
    peerDependencies: Object.keys(manifest.peerDependencies ?? {}),
    files,
  };
}

/** The root package and every package under packages/, with what their sources import. */
export function readWorkspace(root: string): Package[] {
  const folders = readdirSync(join(root, "packages")).map((name) => join(root, "packages", name));
  return [root, ...folders]
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map(readPackage);
}
