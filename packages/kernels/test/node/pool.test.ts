import { expect, onTestFinished, test, vi } from "vitest";
import type { Job } from "../../src/internal.js";
import { createPool, type Pool } from "../../src/node/internal.js";

const sharedIntegers = (count: number) => new Int32Array(new SharedArrayBuffer(4 * count));

function open(threads: number, script = "worker.js"): Pool {
  const pool = createPool(new URL(script, import.meta.url), threads);
  onTestFinished(() => pool.close());
  return pool;
}

/** The calling thread waits in its first step until a worker has taken one, so both take part. */
function jobOf(task: string, count: number, factor = 1) {
  const gate = sharedIntegers(1);
  const out = sharedIntegers(count);
  function step(index: number): void {
    Atomics.wait(gate, 0, 0, 50_000);
    Atomics.add(out, index, factor * (index + 1));
  }
  const job: Job = { task, count, step, input: { gate, out } };
  return { job, gate, out };
}

test.each([2, 3])(
  "%i threads take each step once, and hear broadcasts in order",
  async (threads) => {
    const pool = open(threads);
    for (const factor of [3, 5]) {
      const { job, gate, out } = jobOf("scale", 1000, factor);
      const onProgress = vi.fn();
      pool.broadcast("setFactor", factor);
      await pool.run({ ...job, onProgress });
      expect(gate[0]).toBeGreaterThan(0);
      expect([...out]).toEqual(Array.from({ length: 1000 }, (_, index) => factor * (index + 1)));
      expect(onProgress).toHaveBeenLastCalledWith(1000, 1000);
    }
  },
);

test("one thread needs no worker", async () => {
  const step = vi.fn();
  await open(1, "absent.js").run({ task: "", input: null, count: 2, step });
  expect(step.mock.calls).toEqual([[0], [1]]);
});

test("a worker's error fails the job with its message and code", async () => {
  const running = open(2).run(jobOf("fail", 2).job);
  await expect(running).rejects.toMatchObject({ message: "bad step", code: "CLSTS_TEST" });
});

test("a worker that exits in mid-step fails the job", async () => {
  await expect(open(2).run(jobOf("exit", 2).job)).rejects.toThrow(/stopped with status 7/);
});

test("a worker script that does not load fails a long job", async () => {
  const job = { task: "", input: null, count: 2 ** 30, step() {} };
  await expect(open(2, "absent.js").run(job)).rejects.toThrow(/absent.js/);
});

test("optional threads do without a worker that does not load, but not one that exits later", async () => {
  const absent = createPool(new URL("absent.js", import.meta.url), 2, true);
  const exiting = createPool(new URL("worker.js", import.meta.url), 2, true);
  onTestFinished(() => exiting.close());
  await expect(exiting.run(jobOf("exit", 2).job)).rejects.toThrow(/stopped with status 7/);
  // The other worker has ended by now, or ends here.
  await absent.close();
  const step = vi.fn();
  await absent.run({ task: "", input: null, count: 3, step });
  expect(step).toHaveBeenCalledTimes(3);
});

test("an abort ends the wait for a worker that hangs", async () => {
  const controller = new AbortController();
  const { job, gate } = jobOf("hang", 2);
  function step(): void {
    Atomics.wait(gate, 0, 0, 50_000);
    setTimeout(() => controller.abort("stop"), 20);
  }
  await expect(open(2).run({ ...job, step, signal: controller.signal })).rejects.toBe("stop");
});

test("the calling thread follows every step in order, and only once it is finished", async () => {
  const { job, out } = jobOf("scale", 1000);
  const seen: number[] = [];
  const follow = async (first: number, end: number) => void seen.push(...out.subarray(first, end));
  await open(3).run({ ...job, follow });
  expect(seen).toEqual(Array.from({ length: 1000 }, (_, index) => index + 1));
});
