import { rmSync } from "node:fs";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Removes a file if the process exits or is interrupted. Returns the way to call that off. */
export function removeOnExit(path: string): () => void {
  function remove(): void {
    rmSync(path, { force: true });
  }
  function interrupt(signal: NodeJS.Signals): void {
    remove();
    release();
    // Listening replaced the signal's default action, which the last listener must restore.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  }
  function release(): void {
    process.off("exit", remove);
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
  process.on("exit", remove);
  for (const signal of SIGNALS) process.on(signal, interrupt);
  return release;
}
