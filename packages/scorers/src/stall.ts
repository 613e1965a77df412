const MAXIMUM_SECONDS = 120;

/** What Node adds to the global object. A browser has only the time limit. */
interface Host {
  process?: Partial<Record<"once" | "off", (event: "beforeExit", listener: () => void) => unknown>>;
}

/**
 * Rejects if `loading` outlasts the time limit, or as soon as nothing is left that could settle it.
 * Node would then exit with status 13 and no message.
 */
export function unlessStalled<Result>(loading: Promise<Result>): Promise<Result> {
  const host = (globalThis as Host).process;
  return new Promise((resolve, reject) => {
    const onIdle = (): void => fail("it awaits a promise that never settles.");
    const timer = setTimeout(
      () => fail(`it was still loading after ${MAXIMUM_SECONDS} seconds.`),
      MAXIMUM_SECONDS * 1000,
    );
    function stopWatching(): void {
      clearTimeout(timer);
      host?.off?.("beforeExit", onIdle);
    }
    function fail(reason: string): void {
      stopWatching();
      reject(new Error(reason));
    }
    // The timer must not count as something left to do.
    Object(timer).unref?.();
    host?.once?.("beforeExit", onIdle);
    loading.finally(stopWatching).then(resolve, reject);
  });
}
