// A user's project: a folder outside the checkout, into which npm installs what we would publish.
import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { TestContext } from "vitest";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));

export interface Published {
  name: string;
  folder: string;
  /** Made by `npm run tarballs`. */
  tarball: string;
  dependencies: string[];
}

export const published = [
  ".",
  ...readdirSync(join(checkout, "packages")).map((n) => `packages/${n}`),
]
  .map((path) => join(checkout, path))
  .flatMap((folder): Published[] => {
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const { name, version, dependencies = {} } = manifest;
    const file = `${name.replace("@", "").replace("/", "-")}-${version}.tgz`;
    const tarball = join(
      checkout,
      ".cache/tarballs",
      name === "@clsts/cluster" ? "optional" : "",
      file,
    );
    return manifest.private
      ? []
      : [{ name, folder, tarball, dependencies: Object.keys(dependencies) }];
  });

export interface Project {
  folder: string;
  write(file: string, text: string): void;
  /** Resolves to the standard output. A failure's message has both outputs. */
  run(command: string, ...args: string[]): Promise<string>;
}

/** npm's own variables describe the checkout. Its configuration, such as the registry, stays. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|NODE_PATH$)/.test(name)),
);

type Context = Pick<TestContext, "onTestFinished">;

export const QUIET_FLAGS = ["--prefer-offline", "--no-audit", "--no-fund", "--loglevel=error"];

/** A project with nothing installed, which lasts until the test ends. */
export function createProject({ onTestFinished }: Context): Project {
  const folder = mkdtempSync(join(tmpdir(), "clsts-"));
  onTestFinished(() => rmSync(folder, { recursive: true }), 60_000);
  const project: Project = {
    folder,
    write: (file, text) => writeFileSync(join(folder, file), text),
    run: (command, ...args) =>
      promisify(execFile)(command, args, { cwd: folder, env }).then(
        ({ stdout }) => stdout,
        (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
      ),
  };

  project.write("package.json", JSON.stringify({ type: "module" }));
  return project;
}

/** Installs our packages by name, each from its tarball, and `others` as `npm install` takes them. */
export async function install(
  context: Context,
  names: readonly string[],
  others: readonly string[] = [],
): Promise<Project> {
  const project = createProject(context);
  // An override stands in for the registry: it installs nothing that no package asks for.
  const scoped = published.filter(({ name }) => name.startsWith("@"));
  const wanted = published.filter(({ name }) => names.includes(name));
  const byName = (packages: Published[]) =>
    Object.fromEntries(packages.map(({ name, tarball }) => [name, `file:${tarball}`]));
  const manifest = { type: "module", dependencies: byName(wanted), overrides: byName(scoped) };
  project.write("package.json", JSON.stringify(manifest));
  await project.run("npm", "install", ...QUIET_FLAGS, ...others);
  return project;
}

/** The names of all the packages that npm installed, at any depth. */
export function installedIn({ folder }: Project): string[] {
  const { packages } = JSON.parse(
    readFileSync(join(folder, "node_modules/.package-lock.json"), "utf8"),
  );
  return Object.keys(packages).map((path) => path.replace(/.*node_modules\//, ""));
}

/** Checks the files and our declarations as a strict Node project would, and writes their JavaScript. */
export async function compile(project: Project, files: readonly string[]): Promise<void> {
  const compilerOptions = {
    module: "nodenext",
    target: "es2023",
    strict: true,
    skipDefaultLibCheck: true,
    types: ["node"],
    typeRoots: [join(checkout, "node_modules/@types")],
  };
  project.write("tsconfig.json", JSON.stringify({ compilerOptions, files }));
  await project.run("node", join(checkout, "node_modules/typescript/bin/tsc"));
}
