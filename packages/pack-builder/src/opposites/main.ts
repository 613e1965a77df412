// Usage: npm run opposites -- [--python PATH]
// Trains the network that tells opposites, in about a minute of one core.
import { readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { fetchDebianPackage } from "../fetch.js";
import { providePython } from "../python.js";
import { writeOppositesLesson } from "./lesson.js";
import { phraseVectors } from "./phrases.js";
import { weightsModule } from "./write-weights.js";

const LIST = "packages/pack-builder/opposites.txt";
const WEIGHTS = "packages/scorers/src/differences/opposites/weights.ts";

const { python } = parseArgs({ options: { python: { type: "string" } } }).values;
const cache = resolve(".cache", "packs");
const lesson = join(cache, "opposites");

const runScript = await providePython(cache, python);
const wordnet = join(await fetchDebianPackage(cache, "wordnet-base"), "usr/share/wordnet");
const training = join(process.env.CLSTS_DATA ?? "../shared/data", "training");
const phrases = await phraseVectors();
await writeOppositesLesson(lesson, training, phrases);
await runScript("opposites.py", [lesson, wordnet, LIST]);
const network = JSON.parse(await readFile(join(lesson, "network.json"), "utf8"));
await writeFile(WEIGHTS, weightsModule(network, phrases));
