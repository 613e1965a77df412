import { type LocalHost, unpackTexts } from "@clsts/search/internal";
import { openThreads } from "@clsts/search/node/internal";
import { type Manifest, readInput, readManifest, readPart } from "./manifest.js";
import { findPlugin, type OwnPlugin } from "./plugins.js";
import type { RunFolder, Step } from "./run-folder.js";

/** All that a job carries. */
export interface JobData extends Step {
  readonly run: string;
}

export interface WorkerSettings {
  readonly shared: string;
  readonly plugins: readonly OwnPlugin[];
  readonly threads?: number;
}

/** What a worker keeps of one run between its jobs: its threads and the run's input. */
export interface Session {
  readonly run: string;
  perform(step: Step): Promise<void>;
  close(): Promise<void>;
}

export async function openSession(folder: RunFolder, settings: WorkerSettings): Promise<Session> {
  const manifest = await readManifest(folder);
  const { name, options, plugins: wanted } = manifest.scorer;
  const plugins = await Promise.all(wanted.map((plugin) => findPlugin(plugin, settings.plugins)));
  const { host, close } = await openThreads({
    scorer: { name, options, plugins },
    threads: settings.threads,
  });
  const work = await workOf(host, folder, manifest);
  return {
    run: folder.run,
    perform: async (step) => folder.writeResult(step, await work(step.part)),
    close,
  };
}

/** Reads the run's input, and gives what does one part of it. */
async function workOf(
  host: LocalHost,
  folder: RunFolder,
  manifest: Manifest,
): Promise<(part: number) => Promise<unknown>> {
  if (manifest.stage === "shortlist") {
    const { corpus, request } = await readInput<"shortlist">(folder, manifest);
    return async (part) =>
      host.shortlistRun(corpus, await readPart<"shortlist">(folder, manifest, part), request);
  }
  const { queries, corpus, request } = await readInput<"rank">(folder, manifest);
  const sides = { queries: unpackTexts(queries), corpus: unpackTexts(corpus) };
  if (manifest.stage === "score") {
    return async (part) => host.score(sides, await readPart<"score">(folder, manifest, part), {});
  }
  return async (part) => {
    const range = await readPart<"rank">(folder, manifest, part);
    const { scores, indices, scored } = await host.rank(sides, { ...request, range }, {});
    return { scores, indices, scored };
  };
}
