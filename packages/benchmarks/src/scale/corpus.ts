import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Setting } from "../harness/benchmark.js";
import { readLines, writeLines } from "../inputs/lines.js";
import { tedLines } from "../inputs/ted.js";
import { pythonScript } from "../peers/python.js";
import { provideRelease, RELEASE } from "../peers/release.js";
import { mixCorpus } from "./mix.js";

export const MILLION = 1_000_000;

/** Makes the file unless it is there. A run that is cut short leaves none. */
function provide(file: string, write: (part: string) => void): string {
  if (existsSync(file)) return file;
  write(`${file}.part`);
  renameSync(`${file}.part`, file);
  return file;
}

/** A file of TED's English lines among Debian's. A larger one has all the lines of a smaller one. */
export function provideCorpus(setting: Setting, lines: number): string {
  const folder = join(setting.cache, "scale");
  mkdirSync(folder, { recursive: true });
  return provide(join(folder, `${lines}.en`), (corpus) => {
    const distractors = provide(join(folder, "distractors.txt"), (part) => {
      console.error(`Downloading Debian's dictionaries and manuals into ${folder}…`);
      execFileSync(setting.python, [pythonScript("distractors.py"), part], { stdio: "inherit" });
    });
    writeLines(corpus, mixCorpus(tedLines(setting)[1], readLines(distractors), lines));
  });
}

/** How one build of clsts indexes a corpus. */
export interface Indexing {
  cli: string;
  /** Node's arguments. */
  args: string[];
  index: string;
}

function indexing(cli: string, corpus: string, index: string, flags: string[]): Indexing {
  return { cli, index, args: [cli, "index", corpus, "--from", "en", "--out", index, ...flags] };
}

export function ourIndexing({ clsts, threads }: Setting, corpus: string): Indexing {
  return indexing(clsts, corpus, `${corpus}.index`, ["--force", `--threads=${threads}`]);
}

export function releaseIndexing({ cache, threads }: Setting, corpus: string): Indexing {
  const index = `${corpus}.${RELEASE}.index`;
  return indexing(provideRelease(cache), corpus, index, [`--threads=${threads}`]);
}

/** The path of the index, which is built unless there is one newer than its command line. */
export function provideIndex({ cli, args, index }: Indexing): string {
  if (existsSync(index) && statSync(index).mtimeMs > statSync(cli).mtimeMs) return index;
  console.error(`Building ${index}…`);
  execFileSync(process.execPath, args, { stdio: "pipe" });
  return index;
}
