import { onMounted, onUnmounted, type Ref, reactive, ref, shallowRef, watch } from "vue";
import type { Language } from "./choices.js";
import type { Analysis, Failure, Question, Reply, Request } from "./protocol.js";

const TYPING_PAUSE_MS = 100;

/** Keeps the worker's answer to a changing question. Answers to earlier questions are dropped. */
export function useAnalysis(question: Readonly<Ref<Question>>) {
  const analysis = shallowRef<Analysis>();
  const failure = shallowRef<Failure>();
  const busy = ref(true);
  /** How much of each pack that is on its way has come, from 0 to 1. */
  const downloads = reactive(new Map<Language, number>());
  let worker: Worker | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latestId = 0;

  function ask(): void {
    const request: Request = { id: ++latestId, question: question.value };
    busy.value = true;
    clearTimeout(timer);
    timer = setTimeout(() => {
      worker ??= startWorker();
      worker.postMessage(request);
    }, TYPING_PAUSE_MS);
  }

  function startWorker(): Worker {
    const started = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
    started.addEventListener("message", ({ data }: MessageEvent<Reply>) => receive(data));
    started.addEventListener("error", () => {
      stop();
      const message = "The playground's script could not be run. Check your connection.";
      settle({ failure: { message, transient: true } });
    });
    return started;
  }

  function receive(reply: Reply): void {
    if (reply.kind === "download") downloads.set(reply.language, reply.share);
    else if (reply.kind === "download-ended") downloads.delete(reply.language);
    else if (reply.id === latestId) settle(reply);
  }

  function settle(outcome: { analysis?: Analysis; failure?: Failure }): void {
    analysis.value = outcome.analysis;
    failure.value = outcome.failure;
    busy.value = false;
  }

  function stop(): void {
    clearTimeout(timer);
    worker?.terminate();
    worker = undefined;
    downloads.clear();
  }

  onMounted(ask);
  watch(question, ask);
  onUnmounted(stop);
  return { analysis, failure, busy, downloads, retry: ask };
}
