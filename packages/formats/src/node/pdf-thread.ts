// A small PDF can unpack to gigabytes or draw one shape a billion times. PDF.js has no limit on
// either, and can only be stopped from another thread.
import { existsSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { inputError } from "@clsts/errors";
import type { Line } from "../documents/pdf/line.js";
import { pagesInThisThread } from "../documents/read-document.js";

export interface Request {
  name: string;
  bytes: Uint8Array;
}

export type Reply = { lines: Line[] } | { done: true } | { error: Error; code?: string };

const SCRIPT = "./pdf-worker.js";
const MAXIMUM_PAGE_SECONDS = 10;
/** A file may take so many bytes of memory, and so many more for each of its own. */
const MEMORY = { base: 500_000_000, perByte: 10 };
const WATCH_MILLISECONDS = 25;

/** Kept for the next file, since loading PDF.js takes longer than reading a short one. */
let idle: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** The lines of each page. Files take turns, because memory is measured for the whole process. */
export async function pagesOnThread(
  name: string,
  bytes: Uint8Array,
): Promise<Iterable<Line[]> | AsyncIterable<Line[]>> {
  const script = URL.canParse(SCRIPT, import.meta.url) && new URL(SCRIPT, import.meta.url);
  // A user's bundle lacks the script.
  if (!script || !existsSync(script)) return pagesInThisThread(name, bytes);
  const turn = queue.then(() => readOnWorker(script, { name, bytes }));
  queue = Promise.allSettled([turn]).then(() => undefined);
  return turn;
}

async function readOnWorker(script: URL, request: Request): Promise<Line[][]> {
  const worker = idle ?? new Worker(script, { execArgv: [] });
  idle = undefined;
  const pages: Line[][] = [];
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      timer = watch(request, pages, reject);
      worker.removeAllListeners("message").removeAllListeners("error");
      worker.on("error", reject).on("message", (reply: Reply) => {
        if ("lines" in reply) pages.push(reply.lines);
        else if ("done" in reply) resolve();
        else reject(Object.assign(reply.error, { code: reply.code }));
      });
      worker.postMessage(request);
    });
  } catch (error) {
    await worker.terminate();
    throw error;
  } finally {
    clearInterval(timer);
  }
  worker.unref();
  idle = worker;
  return pages;
}

/** Only time in which the process worked counts, so a busy machine refuses nothing. */
function watch({ name, bytes }: Request, pages: Line[][], stop: (error: Error) => void) {
  const allowed = MEMORY.base + MEMORY.perByte * bytes.length;
  const ceiling = process.memoryUsage.rss() + allowed;
  let [page, spent, usage] = [0, 0, process.cpuUsage()];
  function refuse(need: string): void {
    const message = `${name} needs more than ${need} at page ${page + 1}, the limit for a PDF. Split it, or save it as text.`;
    stop(inputError("CLSTS_FILE_TOO_LARGE", message));
  }
  return setInterval(() => {
    if (pages.length > page) [page, spent] = [pages.length, 0];
    spent += Math.min(process.cpuUsage(usage).user / 1000, WATCH_MILLISECONDS);
    usage = process.cpuUsage();
    if (spent > 1000 * MAXIMUM_PAGE_SECONDS) refuse(`${MAXIMUM_PAGE_SECONDS} seconds`);
    if (process.memoryUsage.rss() > ceiling) refuse(`${Math.round(allowed / 1e6)} MB of memory`);
  }, WATCH_MILLISECONDS);
}
