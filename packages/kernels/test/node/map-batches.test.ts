import { setTimeout as pause } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test, vi } from "vitest";
import { Crew } from "../../src/node/crew.js";
import { mapBatches } from "../../src/node/internal.js";

/** The tests say how much memory is in use. */
const usage = vi.spyOn(process, "resourceUsage").mockReturnValue({ maxRSS: 0 });

function jobOf(trouble?: string) {
  const work = async (batch: number) => ({ value: 2 * batch, isWorkers: false });
  const script = new URL("doubling.js", import.meta.url);
  return { open: async () => work, script, briefing: { trouble }, threads: 2, isLong: true };
}

async function* counting() {
  for (let batch = 0; ; batch++) yield await pause(1, batch);
}

test("results keep their order, come while the input is silent, and precede its error", async () => {
  const values: number[] = [];
  let byWorkers = 0;
  let sent = 0;
  async function* batches() {
    while (byWorkers < 20) {
      for (let burst = 0; burst < 7; burst++) yield sent++;
      while (values.length < sent) await pause(1);
    }
    yield sent++;
    throw new Error("bad input");
  }
  async function read() {
    for await (const { value, isWorkers } of mapBatches(batches(), jobOf())) {
      values.push(value);
      byWorkers += Number(isWorkers);
    }
  }
  await expect(read()).rejects.toThrow("bad input");
  expect(values).toEqual(Array.from({ length: sent }, (_, batch) => 2 * batch));
});

test("a worker's error comes in its batch's place, with its code", async () => {
  let count = 0;
  async function read() {
    for await (const _ of mapBatches(counting(), jobOf("throw"))) count++;
  }
  const error = await read().catch((thrown) => thrown);
  expect(error).toMatchObject({ message: `bad batch ${count}`, code: "CLSTS_TEST" });
});

test("a worker that exits fails the work", async () => {
  async function read() {
    for await (const _ of mapBatches(counting(), jobOf("exit")));
  }
  await expect(read()).rejects.toThrow(/stopped with status 7/);
});

test("a worker that cannot start fails the work only if threads were asked for", async () => {
  async function read(briefing, isOptional: boolean, isEnough: () => boolean) {
    let [count, spare] = [0, 50];
    for await (const { value } of mapBatches(counting(), { ...jobOf(), briefing, isOptional })) {
      expect(value).toBe(2 * count++);
      if (isEnough() && --spare === 0) break;
    }
  }
  const tried = new Uint8Array(new SharedArrayBuffer(1));
  const refused = { cannotBeCloned() {} };
  await Promise.all([
    read({ trouble: "open", tried }, true, () => Atomics.load(tried, 0) === 1),
    read(refused, true, () => true),
    expect(read({ trouble: "open" }, false, () => false)).rejects.toThrow("not in a worker"),
    expect(read(refused, false, () => false)).rejects.toThrow("cloned"),
  ]);
});

test("workers that are past the limit of memory finish their batches, and take no more", async () => {
  const rss = vi.spyOn(process.memoryUsage, "rss").mockReturnValue(1);
  onTestFinished(() => rss.mockRestore());
  const late: boolean[] = [];
  let count = 0;
  for await (const { value, isWorkers } of mapBatches(counting(), { ...jobOf(), memoryLimit: 2 })) {
    expect(value).toBe(2 * count++);
    if (isWorkers) rss.mockReturnValue(3);
    if (rss() === 3 && late.push(isWorkers) === 80) break;
  }
  expect(late.slice(40)).not.toContain(true);
});

test("short work starts no worker", async () => {
  const briefing = { cannotBeCloned() {} };
  const values = [];
  for await (const { value } of mapBatches([1, 2, 3], { ...jobOf(), briefing, isLong: false })) {
    values.push(value);
  }
  expect(values).toEqual([2, 4, 6]);
});

test.each([
  { millisecondsAlone: 0, workers: 1 },
  { millisecondsAlone: Infinity, workers: 0 },
  { millisecondsAlone: 0, memoryLimit: 1e12, workers: 1 },
  { millisecondsAlone: 0, memoryLimit: 1e8, workers: 0 },
])(
  "a worker starts late if the work is long and there is room: %j",
  async ({ workers, ...terms }) => {
    const terminate = vi.spyOn(Worker.prototype, "terminate");
    onTestFinished(() => terminate.mockRestore());
    const job = { ...jobOf(), isLong: false, ...terms };
    const values = [];
    for await (const { value } of mapBatches([1, 2, 3, 4], job)) values.push(value);
    expect(values).toEqual([2, 4, 6, 8]);
    expect(new Set(terminate.mock.contexts).size).toBe(workers);
  },
);

test("a worker is dismissed short of the limit if memory grows fast, and not if it is steady", async () => {
  const rss = vi.spyOn(process.memoryUsage, "rss");
  onTestFinished(() => rss.mockRestore());
  const terminate = vi.spyOn(Worker.prototype, "terminate");
  onTestFinished(() => terminate.mockRestore());
  const { script, briefing } = jobOf();
  for (const before of [255e6, 200e6]) {
    const crew = new Crew(script, briefing, 1, { memoryLimit: 284e6 });
    onTestFinished(() => crew.close());
    rss.mockReturnValue(before);
    crew.offer(0);
    rss.mockReturnValue(260e6);
    crew.offer(1);
    // A dismissed worker is ended once it owes nothing.
    if (before === 255e6)
      expect(await vi.waitUntil(() => crew.offer(2), 50_000)).toMatchObject({ value: 4 });
    else await vi.waitUntil(() => !crew.offer(2) && terminate.mock.calls.length > 0, 50_000);
  }
  expect(terminate).toHaveBeenCalledOnce();
});

test("a worker is dismissed if memory has passed the limit between two turns", async () => {
  const rss = vi.spyOn(process.memoryUsage, "rss").mockReturnValue(200e6);
  onTestFinished(() => rss.mockRestore());
  const { script, briefing } = jobOf();
  const crew = new Crew(script, briefing, 1, { memoryLimit: 284e6 });
  onTestFinished(() => crew.close());
  expect(await vi.waitUntil(() => crew.offer(2), 50_000)).toMatchObject({ value: 4 });
  expect(await crew.offer(3)).toMatchObject({ value: 6 });
  usage.mockReturnValueOnce({ maxRSS: 290_000 });
  expect(crew.offer(4)).toBeUndefined();
});
