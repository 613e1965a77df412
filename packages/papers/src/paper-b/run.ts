import { isFolder } from "@clsts/formats/node/internal";
import { usageError } from "../errors.js";
import type { Workbench } from "../workbench.js";
import { type CellSettings, fillCells } from "./cells.js";
import { chooseSystems, type SystemSettings } from "./choose-systems.js";
import { chooseTasks } from "./data.js";
import type { PaperBResults } from "./table.js";

export type PaperBSettings = CellSettings & SystemSettings;

/** Measures every chosen system on every chosen task, and gives the settings that the figures depend on. */
export async function runPaperB(
  settings: PaperBSettings,
  workbench: Workbench,
): Promise<PaperBResults> {
  const { seed, threads, encoderPrecision, sampleSize, savedOnly, work } = settings;
  if (savedOnly && !isFolder(work)) {
    throw usageError(`There is no work folder ${work}, so nothing is saved. Check --work.`);
  }
  const cells = await fillCells(
    chooseTasks(settings),
    await chooseSystems(settings),
    settings,
    workbench,
  );
  return { seed, threads, encoderPrecision, sampleSize, cells };
}
