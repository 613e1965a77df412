import { onExit } from "signal-exit";

/** Runs `work`, and `undo` if the process exits or a signal ends it meanwhile. */
export async function undoOnExit(work: () => Promise<void>, undo: () => void): Promise<void> {
  const release = onExit(undo);
  await work().finally(release);
}
