// A manifest says all that decides a run's result, and the run's name is its digest.

import { readFile } from "node:fs/promises";
import { openPack, shippedLanguages } from "@clsts/languages/node";
import { assertSameSpace, loadScorer, type ScorerRequest } from "@clsts/scorers";
import { type BothSides, type Plan, partsOf, rangeOf } from "@clsts/search/internal";
import { type Pack, parsePack } from "@clsts/vectors";
import own from "../package.json" with { type: "json" };
import { checkCount } from "./check-count.js";
import { isSound } from "./check-manifest.js";
import { codeOf, inputError } from "./errors.js";
import { identifyPlugin, type PluginIdentity } from "./plugins.js";
import { digestOf, RunFolder } from "./run-folder.js";

/** Results are compared bit for bit, so a worker of any other release is refused. */
const VERSION = own.version;
const MANIFEST_FILE = "manifest.json";

export interface RunOptions {
  /** A folder that the caller and every worker can read and write, under any path. */
  shared: string;
  /** The first side's shipped language, such as `es`, or the path of its pack. */
  from: string;
  /** The same for the second side. */
  to: string;
  /** Its plugins are `file:` URLs, and every worker needs the same files. */
  scorer?: ScorerRequest;
  /** Leaves out this many of each language's commonest words. */
  dropFrequent?: number;
}

interface SideIdentity {
  /** Absent for a pack that was copied into the run's folder. */
  readonly shipped?: string;
  readonly pack: string;
  /** The digest of each part's texts. */
  readonly parts: readonly string[];
}

export interface Manifest {
  readonly version: string;
  readonly plan: Plan;
  readonly sides: readonly SideIdentity[];
  readonly scorer: Omit<ScorerRequest, "plugins"> & { readonly plugins: readonly PluginIdentity[] };
  readonly dropFrequent: number;
}

const packFile = (side: number): string => `side-${side}.pack`;
const textsFile = (side: number, part: number): string => `texts-${side}-${part}.json`;

/** Puts all that workers need in the shared folder, beside any results of the same run. */
export async function publishRun(
  plan: Plan,
  texts: BothSides<readonly string[]>,
  { shared, from, to, scorer = {}, dropFrequent = 0 }: RunOptions,
): Promise<RunFolder> {
  checkCount("dropFrequent", dropFrequent, { least: 0 });
  const references = [from, to];
  const packs = [await openPack(from), await openPack(to)] as const;
  assertSameSpace(...packs);
  await loadScorer(scorer);
  const plugins = await Promise.all((scorer.plugins ?? []).map(identifyPlugin));
  const partText = (side: 0 | 1, part: number): string =>
    JSON.stringify(texts[side].slice(...rangeOf(plan, side, part)));

  const manifest: Manifest = {
    version: VERSION,
    plan,
    sides: await Promise.all(
      ([0, 1] as const).map(async (side) => ({
        shipped: await shippedTagOf(packs[side]),
        pack: packs[side].checksum,
        parts: partsOf(plan, side).map((part) => digestOf(partText(side, part))),
      })),
    ),
    scorer: { ...scorer, plugins: plugins.map(({ name, digest }) => ({ name, digest })) },
    dropFrequent,
  };

  const json = JSON.stringify(manifest);
  const folder = new RunFolder(shared, digestOf(json));
  await folder.create();
  for (const side of [0, 1] as const) {
    if (manifest.sides[side].shipped === undefined) {
      await folder.write(packFile(side), [await readFile(references[side])]);
    }
    for (const part of partsOf(plan, side)) {
      await folder.write(textsFile(side, part), partText(side, part));
    }
  }
  await folder.write(MANIFEST_FILE, json);
  return folder;
}

async function shippedTagOf({ language, checksum }: Pack): Promise<string | undefined> {
  if (!shippedLanguages.includes(language)) return undefined;
  return (await openPack(language)).checksum === checksum ? language : undefined;
}

export async function readManifest(folder: RunFolder): Promise<Manifest> {
  const json = await readChecked(folder, MANIFEST_FILE, folder.run);
  try {
    const manifest: Manifest = JSON.parse(json);
    const { version } = manifest;
    if (version !== VERSION)
      throw mismatch(`A worker runs clsts ${VERSION}, and the command ${version}.`);
    if (isSound(manifest)) return manifest;
  } catch (error) {
    if (codeOf(error) === "CLSTS_WORKER_MISMATCH") throw error;
  }
  throw invalid(folder);
}

export async function readPack(folder: RunFolder, { sides }: Manifest, side: number) {
  const { shipped, pack: checksum } = sides[side];
  // `openPack` would take anything else for a path.
  if (shipped !== undefined && !shippedLanguages.includes(shipped)) {
    throw mismatch(`A worker has no pack for ${JSON.stringify(shipped)}.`);
  }
  const pack = shipped
    ? await openPack(shipped)
    : parsePack(await folder.read(packFile(side)), packFile(side));
  if (pack.checksum === checksum) return pack;
  throw mismatch(`A worker's ${pack.language} pack is not the command's.`);
}

export async function readTexts(
  folder: RunFolder,
  { plan, sides }: Manifest,
  side: 0 | 1,
  part: number,
): Promise<string[]> {
  const texts: string[] = JSON.parse(
    await readChecked(folder, textsFile(side, part), sides[side].parts[part]),
  );
  const [first, end] = rangeOf(plan, side, part);
  if (texts.length === end - first) return texts;
  throw invalid(folder);
}

async function readChecked(folder: RunFolder, name: string, digest: string): Promise<string> {
  const bytes = await folder.read(name);
  if (digestOf(bytes) === digest) return bytes.toString();
  const message = `${name} in ${folder.path} has changed. Repeat the command to write it again.`;
  throw inputError("CLSTS_INVALID_SHARED_FOLDER", message);
}

function invalid({ path }: RunFolder): Error {
  const message = `${MANIFEST_FILE} in ${path} is not valid. Delete that folder, and repeat the command.`;
  return inputError("CLSTS_INVALID_JOB", message);
}

function mismatch(problem: string): Error {
  return inputError("CLSTS_WORKER_MISMATCH", `${problem} Install the same release everywhere.`);
}
