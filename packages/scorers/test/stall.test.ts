import { expect, onTestFinished, test, vi } from "vitest";
import { unlessStalled } from "../src/stall.js";

test("loading is given up after two minutes, and leaves no listener behind", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const listeners = process.listenerCount("beforeExit");
  const loading = unlessStalled(new Promise(() => {}));
  vi.advanceTimersByTime(120_000);
  await expect(loading).rejects.toThrow("still loading after 120 seconds");
  expect(await unlessStalled(Promise.resolve(1))).toBe(1);
  expect(process.listenerCount("beforeExit")).toBe(listeners);
});
