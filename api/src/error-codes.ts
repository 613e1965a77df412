import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The values that an error's `code` can have, which programs compare with. */
export function reportErrorCodes(root: string): string {
  const packages = readdirSync(join(root, "packages")).map((name) => join(root, "packages", name));
  const codes = [root, ...packages.filter(isPublished)]
    .flatMap((folder) => sourcesIn(join(folder, "src")))
    .flatMap((path) => readFileSync(path, "utf8").match(/(?<=")CLSTS_[A-Z_]+(?=")/g) ?? []);
  return `# Error codes\n\n\`\`\`\n${[...new Set(codes)].sort().join("\n")}\n\`\`\`\n`;
}

function isPublished(folder: string): boolean {
  const manifest = join(folder, "package.json");
  return existsSync(manifest) && !JSON.parse(readFileSync(manifest, "utf8")).private;
}

function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => join(folder, path));
}
