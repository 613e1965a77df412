import { expect, onTestFinished, test, vi } from "vitest";
import { type Job, singleThread } from "../src/internal.js";

/** Runs a job on a clock where each step takes a second, and lists the steps in `taken`. */
function run(taken: number[], job: Partial<Job>): Promise<void> {
  const clock = vi.spyOn(performance, "now").mockImplementation(() => 1000 * taken.length);
  onTestFinished(() => clock.mockRestore());
  return singleThread.run({ count: 3, task: "", input: null, step: (i) => taken.push(i), ...job });
}

test("steps run once each, in order, and progress rises to the total", async () => {
  const taken: number[] = [];
  const onProgress = vi.fn();
  await run(taken, { onProgress });
  expect(taken).toEqual([0, 1, 2]);
  expect(onProgress.mock.calls).toEqual([1, 2, 3].map((done) => [done, 3]));
});

test("a job of no steps takes none", async () => {
  const taken: number[] = [];
  await run(taken, { count: 0 });
  expect(taken).toEqual([]);
});

test("a job that is already aborted takes no step", async () => {
  const taken: number[] = [];
  await expect(run(taken, { signal: AbortSignal.abort("stop") })).rejects.toBe("stop");
  expect(taken).toEqual([]);
});

test("an abort from the event loop arrives between steps", async () => {
  const taken: number[] = [];
  const controller = new AbortController();
  setImmediate(() => controller.abort("stop"));
  await expect(run(taken, { signal: controller.signal })).rejects.toBe("stop");
  expect(taken).toEqual([0]);
});

test("a step's error fails the job", async () => {
  await expect(run([], { step: () => JSON.parse("{") })).rejects.toThrow(SyntaxError);
});
