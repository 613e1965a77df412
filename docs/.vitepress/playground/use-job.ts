import { onUnmounted, type Ref, reactive, shallowRef, watch } from "vue";
import type { Failure, InputOf, Jobs, OutputOf, Reply, Request } from "./protocol.js";

export interface Progress {
  busy: boolean;
  failure?: Failure;
  /** How much of each pack that is on its way has come, from 0 to 1. */
  downloads: Map<string, number>;
  retry(): void;
}

/** Keeps the worker's output for a changing input. Outputs for earlier inputs are dropped. */
export function useJob<Job extends keyof Jobs>(
  job: Job,
  input: Readonly<Ref<InputOf<Job> | undefined>>,
) {
  const output = shallowRef<OutputOf<Job>>();
  const progress: Progress = reactive({ busy: false, downloads: new Map(), retry: ask });
  let latestId = 0;
  let worker: Worker | undefined;

  function ask(): void {
    const id = ++latestId;
    if (input.value === undefined) {
      settle({});
      return;
    }
    progress.busy = true;
    worker ??= startWorker();
    worker.postMessage({ id, job, input: input.value } satisfies Request<Job>);
  }

  function startWorker(): Worker {
    const started = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
    started.addEventListener("message", ({ data }: MessageEvent<Reply<Job>>) => receive(data));
    started.addEventListener("error", () => {
      stop();
      const message = "This page's script could not be run. Check your connection.";
      settle({ failure: { message, transient: true } });
    });
    return started;
  }

  function receive(reply: Reply<Job>): void {
    if (reply.kind === "download") progress.downloads.set(reply.language, reply.share);
    else if (reply.kind === "download-ended") progress.downloads.delete(reply.language);
    else if (reply.id === latestId) settle(reply);
  }

  function settle(outcome: { output?: OutputOf<Job>; failure?: Failure }): void {
    output.value = outcome.output;
    progress.failure = outcome.failure;
    progress.busy = false;
    // A worker remembers a module that failed to load, so only a new one can try again.
    if (outcome.failure?.transient) stop();
  }

  function stop(): void {
    worker?.terminate();
    worker = undefined;
    progress.downloads.clear();
  }

  watch(input, ask);
  onUnmounted(stop);
  return { output, progress };
}
