// A run is one operation of a host. Its manifest says all that decides its result, and its name is
// the manifest's digest.

import { inputError } from "@clsts/errors";
import type { ScorerRequest } from "@clsts/scorers";
import type {
  Corpus,
  PackedTexts,
  Pairs,
  RankRequest,
  ShortlistRequest,
  Texts,
} from "@clsts/search/internal";
import own from "../package.json" with { type: "json" };
import { decodeData, encodeData } from "./codec.js";
import { identifyPlugin, type PluginIdentity } from "./plugins.js";
import { digestOf, RunFolder } from "./run-folder.js";

/** Results are compared bit for bit, so a worker of any other release is refused. */
const VERSION = own.version;
const MANIFEST_FILE = "manifest.json";
const INPUT_FILE = "input.data";

type PackedSides = Record<"queries" | "corpus", PackedTexts>;

/** For each operation: what all of its jobs read, and what one job reads. Texts come encoded. */
export interface Operations {
  shortlist: { input: { corpus: Corpus; request: ShortlistRequest }; part: Texts };
  score: { input: PackedSides; part: Pairs };
  rank: { input: PackedSides & { request: RankRequest }; part: RankRequest["range"] };
}

export type Stage = keyof Operations;

export interface Manifest {
  readonly version: string;
  readonly stage: Stage;
  readonly scorer: Omit<ScorerRequest, "plugins"> & { readonly plugins: readonly PluginIdentity[] };
  /** The digests of the input and of each part. */
  readonly input: string;
  readonly parts: readonly string[];
}

/** An operation, cut into parts. Each part is made twice, so that they are not all held at once. */
export interface Work<Name extends Stage> {
  readonly stage: Name;
  readonly input: Operations[Name]["input"];
  readonly parts: readonly (() => Operations[Name]["part"])[];
}

/** Puts all that workers need in the shared folder, beside any results of the same run. */
export async function publishRun(
  shared: string,
  { stage, input, parts }: Work<Stage>,
  scorer: ScorerRequest,
): Promise<RunFolder> {
  const plugins = await Promise.all((scorer.plugins ?? []).map(identifyPlugin));
  const bytes = encodeData(input);
  const manifest: Manifest = {
    version: VERSION,
    stage,
    scorer: { ...scorer, plugins: plugins.map(({ name, digest }) => ({ name, digest })) },
    input: digestOf(bytes),
    parts: parts.map((make) => digestOf(encodeData(make()))),
  };
  const json = JSON.stringify(manifest);
  const folder = new RunFolder(shared, digestOf(json));
  await folder.create();
  await folder.write(INPUT_FILE, [bytes]);
  for (const [part, make] of parts.entries())
    await folder.write(partFile(part), [encodeData(make())]);
  await folder.write(MANIFEST_FILE, json);
  return folder;
}

export async function readManifest(folder: RunFolder): Promise<Manifest> {
  const manifest: Manifest = JSON.parse(
    String(await readChecked(folder, MANIFEST_FILE, folder.run)),
  );
  if (manifest.version === VERSION) return manifest;
  const message = `A worker runs clsts ${VERSION}, and the command ${manifest.version}. Install the same release everywhere.`;
  throw inputError("CLSTS_WORKER_MISMATCH", message);
}

export async function readInput<Name extends Stage>(folder: RunFolder, { input }: Manifest) {
  return decodeData(await readChecked(folder, INPUT_FILE, input)) as Operations[Name]["input"];
}

export async function readPart<Name extends Stage>(
  folder: RunFolder,
  { parts }: Manifest,
  part: number,
) {
  if (!Object.hasOwn(parts, part))
    throw inputError("CLSTS_INVALID_JOB", `This run has no part ${part}.`);
  return decodeData(
    await readChecked(folder, partFile(part), parts[part]),
  ) as Operations[Name]["part"];
}

function partFile(part: number): string {
  return `part-${part}.data`;
}

async function readChecked(folder: RunFolder, name: string, digest: string): Promise<Buffer> {
  const bytes = await folder.read(name);
  if (digestOf(bytes) === digest) return bytes;
  const message = `${name} in ${folder.path} has changed. Repeat the command to write it again.`;
  throw inputError("CLSTS_INVALID_SHARED_FOLDER", message);
}
