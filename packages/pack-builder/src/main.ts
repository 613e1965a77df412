// Usage: npm run packs -- --language TAG [OPTION...]
import { existsSync } from "node:fs";
import { mkdir, readFile, stat } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { writeOutput } from "@clsts/formats/node";
import { primaryLanguage } from "@clsts/text/internal";
import { Command, InvalidArgumentError } from "commander";
import { buildPack } from "./build-pack.js";
import { extendAnchor } from "./extend-anchor.js";
import { providePython } from "./python.js";
import { ANCHORS } from "./train-words.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

interface Flags {
  language: string;
  words?: string;
  text?: string;
  out?: string;
  data: string;
  cache: string;
  python?: string;
}

async function build({ out, data, python, ...inputs }: Flags): Promise<void> {
  const { language, cache } = inputs;
  const training = existsSync(join(data, "training")) ? join(data, "training") : undefined;
  if (!training) console.error(`There is no ${join(data, "training")}. Building without it.`);
  const shipped = join(ROOT, "packages", `lang-${language}`, `${language}.pack`);
  const path = out ?? (existsSync(shipped) ? shipped : locate(`${language}.pack`));
  // A generator, so that a path that cannot be written is refused before any download.
  async function* pack(): AsyncGenerator<Uint8Array> {
    const runScript = await providePython(cache, python);
    yield ANCHORS.includes(language)
      ? extendAnchor(await readFile(shipped), { ...inputs, training }, runScript)
      : buildPack({ ...inputs, training }, runScript);
  }
  await mkdir(dirname(path), { recursive: true });
  await writeOutput(path, pack(), { kind: "pack" });
  console.error(`${path}: ${(await stat(path)).size} bytes`);
}

/** npm runs scripts in the repository's root, but the user's paths start in their own folder. */
function locate(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

function parseTag(tag: string): string {
  const language = primaryLanguage(tag);
  if (/^[a-z]{2,3}$/.test(language)) return language;
  throw new InvalidArgumentError("Give a language tag, such as sv or cy.");
}

try {
  await new Command("npm run packs --")
    .description("Builds one language's pack, in the space of the shipped packs")
    .requiredOption("--language <tag>", "any language that LaBSE knows", parseTag)
    .option(
      "--words <file>",
      "your own word list: a word a line, with its count or commonest first",
      locate,
    )
    .option("--text <file>", "your own text, whose words are counted", locate)
    .option("--out <file>", "(default: the language's package, or else TAG.pack)", locate)
    .option(
      "--data <folder>",
      "holds the public training data",
      locate,
      process.env.CLSTS_DATA ?? resolve(ROOT, "../shared/data"),
    )
    .option(
      "--cache <folder>",
      "keeps what was fetched and taught",
      locate,
      join(ROOT, ".cache", "packs"),
    )
    .option(
      "--python <path>",
      "a Python with PyTorch and transformers (default: install one)",
      (program) => (program.includes(sep) ? locate(program) : program),
    )
    .action(build)
    .parseAsync();
} catch (error) {
  const { code, message } = Object(error);
  const isExpected = String(code).startsWith("CLSTS_");
  console.error(isExpected ? message : error);
  process.exitCode = isExpected ? 2 : 3;
}
