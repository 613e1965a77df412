import { tsImport } from "tsx/esm/api";

const { serveTasks } = await tsImport("../../src/node/internal.ts", import.meta.url);

let factor = 1;

/** Makes a task whose steps first tell the calling thread, through `gate`, that a worker has one. */
function gated(step) {
  return ({ gate, ...input }, thread) =>
    (index) => {
      Atomics.store(gate, 0, thread);
      Atomics.notify(gate, 0);
      step(input, index);
    };
}

serveTasks({
  setFactor(value) {
    factor = value;
  },
  scale: gated(({ out }, index) => Atomics.add(out, index, factor * (index + 1))),
  fail: gated(() => {
    throw Object.assign(new Error("bad step"), { code: "CLSTS_TEST" });
  }),
  exit: gated(() => process.exit(7)),
  hang: gated(({ out }) => Atomics.wait(out, 0, 0)),
});
