import { createEncoder, dropFrequent } from "@clsts/scorers";
import { createStepRunner, type Step } from "@clsts/search/internal";
import { openShardEngine } from "@clsts/search/node/internal";
import { readManifest, readPack, readTexts } from "./manifest.js";
import { findPlugin, type OwnPlugin } from "./plugins.js";
import type { RunFolder } from "./run-folder.js";

/** All that a job carries. */
export interface JobData extends Step {
  readonly run: string;
}

export interface WorkerSettings {
  readonly shared: string;
  readonly plugins: readonly OwnPlugin[];
  readonly threads?: number;
}

/** What a worker keeps of one run between its jobs: packs, threads and the prepared corpus. */
export interface Session {
  readonly run: string;
  perform(step: Step): Promise<void>;
  close(): Promise<void>;
}

export async function openSession(folder: RunFolder, settings: WorkerSettings): Promise<Session> {
  const manifest = await readManifest(folder);
  const { name, options, plugins: wanted } = manifest.scorer;
  const plugins = await Promise.all(wanted.map((plugin) => findPlugin(plugin, settings.plugins)));
  const packs = [await readPack(folder, manifest, 0), await readPack(folder, manifest, 1)];
  const encoders = packs.map((pack) => createEncoder(pack));
  const scorer = { name, options, plugins };
  const engine = await openShardEngine({ scorer, threads: settings.threads });

  const runStep = createStepRunner(manifest.plan, {
    engine,
    read: folder.readResult,
    async encode(side, part) {
      const texts = encoders[side].encode(await readTexts(folder, manifest, side, part));
      const count = manifest.dropFrequent;
      return count > 0 ? texts.map((text) => dropFrequent(text, count)) : texts;
    },
  });
  return {
    run: folder.run,
    perform: async (step) => folder.writeResult(step, await runStep(step)),
    close: engine.close,
  };
}
