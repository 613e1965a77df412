// Debian's catalogues as their translators wrote them. Compiled ones have lost their flags.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ARCHIVE =
  "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian bookworm main\n";

/** The PO files of source packages, which are fetched once into `cache`. The system's lists stay as they are. */
export function sourceCatalogues(packages: readonly string[], cache: string): string[] {
  const folder = join(cache, packages.join("+"));
  if (!existsSync(folder)) {
    const cwd = `${folder}.download`;
    for (const part of ["lists/partial", "files"]) mkdirSync(join(cwd, part), { recursive: true });
    writeFileSync(join(cwd, "sources.list"), ARCHIVE);
    const options = [
      `Dir::Etc::sourcelist=${join(cwd, "sources.list")}`,
      "Dir::Etc::sourceparts=-",
      `Dir::State::lists=${join(cwd, "lists")}`,
      `Dir::Cache=${cwd}`,
    ].flatMap((option) => ["-o", option]);
    const run = (command: string, words: string[]) =>
      execFileSync(command, words, { cwd, stdio: "pipe" });
    run("apt-get", [...options, "update"]);
    run("apt-get", [...options, "source", "--download-only", ...packages]);
    for (const archive of readdirSync(cwd).filter((name) => /\.orig\.tar\.\w+$/.test(name))) {
      run("tar", ["--extract", "--file", archive, "--directory", "files", "--wildcards", "*.po"]);
    }
    renameSync(join(cwd, "files"), folder);
  }
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".po") && !path.includes("/tests/"))
    .sort()
    .map((path) => join(folder, path));
}
