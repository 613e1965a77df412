// A scorer that leaves a file behind once a worker thread has scored a pair.
import { existsSync, writeFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

const MARK = "worker-scored";
let isMarked = false;

function witness() {
  if (!isMainThread) writeFileSync(MARK, "");
  isMarked = existsSync(MARK);
  // The main thread shares the work, and on a busy machine could finish before a worker starts.
  if (!isMarked) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
}

export default () => ({
  name: "witness",
  score(source, target) {
    if (!isMarked) witness();
    return Number(source.words.at(-1).form === target.words.at(-1).form);
  },
});
