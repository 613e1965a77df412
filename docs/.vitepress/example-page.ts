import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { root } from "./repository.js";

/** The site has no view of the repository, so an example's page ends with its files, the main one first. */
export function codeOfExample(folder: string): string {
  const cwd = join(root, folder);
  const files = ["", "src/"]
    .filter((parent) => existsSync(join(cwd, parent)))
    .flatMap((parent) => readdirSync(join(cwd, parent)).map((name) => parent + name))
    .filter((path) => /\.(ts|js|html)$/.test(path));
  const isMain = (path: string) => Number(/\bmain\./.test(path));
  const listings = files
    .toSorted((a, b) => isMain(b) - isMain(a))
    .map((path) => {
      const code = readFileSync(join(cwd, path), "utf8");
      return `### \`${path}\`\n\n\`\`\`\`${extname(path).slice(1)}\n${code}\`\`\`\`\n`;
    });
  return ["\n## The code\n", ...listings].join("\n");
}
