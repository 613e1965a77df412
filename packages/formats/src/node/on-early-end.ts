const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const pending = new Set<() => void>();

/**
 * Runs `cleanUp` if the process exits or a signal ends it. Returns the way to call that off.
 * Until then a signal waits for the event loop, so the thread must not be busy for long.
 */
export function onEarlyEnd(cleanUp: () => void): () => void {
  if (pending.size === 0) {
    process.on("exit", cleanUpAll);
    for (const signal of SIGNALS) process.prependListener(signal, interrupt);
  }
  pending.add(cleanUp);
  return () => {
    pending.delete(cleanUp);
    if (pending.size > 0) return;
    process.off("exit", cleanUpAll);
    for (const signal of SIGNALS) process.off(signal, interrupt);
  };
}

function interrupt(signal: NodeJS.Signals): void {
  process.off(signal, interrupt);
  // A program with a listener of its own decides whether to stop, and may want to finish first.
  if (process.listenerCount(signal) > 0) return;
  cleanUpAll();
  process.kill(process.pid, signal);
}

function cleanUpAll(): void {
  for (const cleanUp of pending) {
    try {
      cleanUp();
    } catch {
      // What is left is harmless, and must not keep the process from ending.
    }
  }
}
