import { afterEach, describe, expect, it, vi } from "vitest";
import { showProgress, warn } from "../src/output/messages.js";

/** What standard error gets from a slow job that warns halfway through. */
function watchJob(isTTY: boolean): string[] {
  const written: string[] = [];
  vi.useFakeTimers({ toFake: ["performance"] });
  vi.stubGlobal("process", {
    ...process,
    env: {},
    stderr: { isTTY, write: (text: string) => written.push(text) },
  });
  const onProgress = showProgress("Working");
  onProgress(1, 4);
  vi.advanceTimersByTime(1000);
  onProgress(2, 4);
  warn("look out");
  return written;
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

describe("the progress bar", () => {
  it("appears on a terminal after a while, and makes way for a warning", () => {
    expect(watchJob(true)).toEqual([
      `\r\x1b[KWorking ${"█".repeat(12)}${"░".repeat(12)} 50%`,
      "\r\x1b[K",
      "warning: look out\n",
    ]);
  });

  it("stays out of a pipe", () => {
    expect(watchJob(false)).toEqual(["warning: look out\n"]);
  });
});
