import { join } from "node:path";
import { codeOf, inputError } from "@clsts/errors";
import { sampleQueries } from "@clsts/eval/internal";
import { search } from "@clsts/search/node";
import type { Workbench } from "../workbench.js";
import type { System } from "./choose-systems.js";
import { type DataSettings, readTask } from "./data.js";
import { createSources, type EncoderSettings } from "./encoders.js";
import { evaluateSample } from "./evaluate-sample.js";
import { searchByMargin } from "./margin.js";
import type { Source } from "./source.js";
import type { RetrievalCell, RetrievalMeasurement } from "./table.js";
import type { RetrievalTask } from "./tasks.js";
import { Slot } from "./work-folder.js";

export interface CellSettings extends EncoderSettings, DataSettings {
  savedOnly?: boolean;
}

/** These rule out one cell, and need not stop the others. */
const OBSTACLES = [
  "CLSTS_MISSING_DATA",
  "CLSTS_MISSING_DEPENDENCY",
  "CLSTS_SPACE_MISMATCH",
  "CLSTS_TEXT_TOO_LONG",
];

interface Trial {
  label: string;
  system: System;
  sources: Source[];
  texts: string[][];
  sample: number[];
  threads: number;
}

/** Every system on every task. Each cell is saved as it ends, and is never measured twice. */
export async function fillCells(
  tasks: RetrievalTask[],
  systems: System[],
  settings: CellSettings,
  workbench: Workbench,
): Promise<RetrievalCell[]> {
  const { threads, seed } = settings;
  const sourceOf = createSources(settings, workbench);
  const cells: RetrievalCell[] = [];
  for (const task of tasks) {
    const texts = await readTask(task, settings, workbench);
    const pair = task.languages.join("-");
    for (const system of systems) {
      const place = { set: task.set, pair, system: system.name };
      const label = Object.values(place).join(" ");
      const sample = sampleQueries(texts[0].length, system.sample ?? Infinity, seed);
      try {
        const sources: Source[] = [];
        for (const language of task.languages)
          sources.push(await sourceOf(system.encoder, language));
        const result = await resume(
          { label, system, sources, texts, sample, threads },
          settings,
          workbench,
        );
        cells.push({ ...place, ...(result ?? { notMeasured: "not run with these settings" }) });
      } catch (error) {
        if (!(error instanceof Error && OBSTACLES.includes(codeOf(error)))) throw error;
        cells.push({ ...place, notMeasured: error.message });
      }
    }
  }
  return cells;
}

async function resume(
  trial: Trial,
  settings: CellSettings,
  workbench: Workbench,
): Promise<RetrievalMeasurement | undefined> {
  const { system, sources, texts, sample, threads } = trial;
  const slot = new Slot<RetrievalMeasurement>(
    join(settings.work, "cells"),
    [
      [system.encoder, system.scorer, system.margin, system.code, system.request?.options],
      sources.map(({ identity }) => identity),
      { texts, sample, threads },
    ],
    workbench.warn,
  );
  const saved = await slot.read();
  if (saved || settings.savedOnly) return saved?.facts;
  workbench.inform(`Measuring ${trial.label}`);
  return (await slot.fill(async () => ({ facts: await measure(trial, workbench) }))).facts;
}

async function measure(trial: Trial, { showProgress }: Workbench): Promise<RetrievalMeasurement> {
  const { system, sources, texts, sample, threads } = trial;
  const queries = await sources[0].encode(sample.map((line) => texts[0][line]));
  const candidates = await sources[1].encode(texts[1]);
  // Gromov-Wasserstein alone never compares a vector of one side with one of the other.
  if (queries.space !== candidates.space && system.scorer !== "gromov") {
    const message = `vectors of different spaces (${queries.space}; ${candidates.space})`;
    throw inputError("CLSTS_SPACE_MISMATCH", message);
  }

  const start = performance.now();
  const options = {
    scorer: system.request ?? { name: system.scorer },
    threads,
    onProgress: showProgress("Searching"),
  };
  const { matches } =
    system.margin && system.encoder !== "packs"
      ? await searchByMargin(queries.texts, candidates.texts, options)
      : await search(queries.texts, candidates.texts, { ...options, exact: !system.margin });
  const seconds = (performance.now() - start) / 1000 + queries.seconds + candidates.seconds;
  const rankings = matches.map((found) => found.map(({ index }) => index));
  return { ...evaluateSample(rankings, sample), candidates: texts[1].length, seconds };
}
