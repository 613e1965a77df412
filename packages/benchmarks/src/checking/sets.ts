import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { Entry } from "@clsts/check";
import { readTranslations } from "@clsts/formats";
import { readLines } from "../inputs/lines.js";

/** Two files, parallel by line. */
export function readParallel(sourcePath: string, targetPath: string): Entry[] {
  const [sources, targets] = [sourcePath, targetPath].map(readLines);
  return sources.map((source, index) => ({ source, target: targets[index] }));
}

/** The messages of Debian packages in one language. The packages are fetched once into `cache`. */
export async function readCatalogues(
  packages: readonly string[],
  language: string,
  cache: string,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const name of packages) {
    const folder = join(unpack(name, cache), "usr/share/locale", language, "LC_MESSAGES");
    for (const file of readdirSync(folder).sort()) {
      const bytes = execFileSync("msgunfmt", [join(folder, file)], {
        maxBuffer: Infinity,
        stdio: "pipe",
      });
      const { units } = await readTranslations({ name: `${file}.po`, bytes: [bytes] });
      entries.push(...units);
    }
  }
  return entries;
}

function unpack(name: string, cache: string): string {
  const folder = join(cache, name);
  if (existsSync(folder)) return folder;
  const cwd = `${folder}.download`;
  mkdirSync(cwd, { recursive: true });
  execFileSync("apt-get", ["download", name], { cwd, stdio: "pipe" });
  const [archive] = readdirSync(cwd).filter((file) => file.endsWith(".deb"));
  execFileSync("dpkg-deb", ["--extract", archive, "files"], { cwd });
  renameSync(join(cwd, "files"), folder);
  return folder;
}
