// Tools that only CI needs. They are installed once into .cache, and never by the project's set-up.
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { checkout } from "./project.js";

/** Installs `dependencies` into `.cache/NAME` unless they are there, and returns that folder. */
export function installCached(name: string, dependencies: Record<string, string>): string {
  const folder = join(checkout, ".cache", name);
  const manifest = JSON.stringify({ private: true, type: "module", dependencies });
  const done = join(folder, "installed.json");
  if (existsSync(done) && readFileSync(done, "utf8") === manifest) return folder;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), manifest);
  execFileSync("npm", ["install", "--no-audit", "--no-fund", "--loglevel=error"], { cwd: folder });
  writeFileSync(done, manifest);
  return folder;
}

/** Lays the built `clsts` out in a project as npm would. The packs and dependencies are links. */
export function placeClsts(project: string): void {
  const home = join(project, "node_modules/clsts");
  for (const path of ["package.json", "dist/lib"]) {
    cpSync(join(checkout, path), join(home, path), { recursive: true });
  }
  for (const file of readdirSync(join(checkout, "dist")).filter((name) => name.endsWith(".pack"))) {
    symlinkSync(join(checkout, "dist", file), join(home, "dist", file));
  }
  linkPackages(checkout, project);
}

/** Links the dependencies that are installed in `folder` into `project`. */
export function linkPackages(folder: string, project: string): void {
  const { dependencies } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  for (const name of Object.keys(dependencies)) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(folder, "node_modules", name), link, "junction");
  }
}
