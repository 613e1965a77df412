import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { bin, clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { english, lines, randomLines, records } from "./samples.js";

const INDEX = ["index", "--from", "en", "--out", "saved"];

function prepare() {
  const cwd = temporaryFolder({ "en.txt": lines(english) });
  expect(clsts([...INDEX, "en.txt"], { cwd }).status).toBe(0);
  const read = () => readFileSync(join(cwd, "saved"));
  const start = (...args: string[]) => {
    const child = spawn(process.execPath, [bin, ...INDEX, ...args], { cwd });
    onTestFinished(() => void child.kill("SIGKILL"));
    return { child, status: once(child, "close").then(([status]) => status) };
  };

  /** Starts an append, and waits until it has written a segment and wants more input. */
  async function stall() {
    const writer = start("-", "--append");
    await new Promise((sent) => writer.child.stdin.write("the dog\n".repeat(70_000), sent));
    const isLarge = (name: string) => statSync(join(cwd, name)).size > 1_000_000;
    await vi.waitUntil(() => readdirSync(cwd).some(isLarge), { timeout: 50_000 });
    return writer;
  }
  const count = () => records(["info", "saved"], { cwd })[0].texts;
  return { cwd, before: read(), read, start, stall, count };
}

describe.skipIf(process.platform === "win32")("an index", () => {
  it("stays whole when an append is killed, and the next one takes the space back", async () => {
    const { cwd, before, read, stall, count } = prepare();
    const { child, status } = await stall();
    child.kill("SIGKILL");
    await status;
    expect(read().subarray(0, before.length).equals(before)).toBe(true);
    expect(count()).toBe(3);

    const spared = prepare();
    for (const folder of [cwd, spared.cwd])
      clsts([...INDEX, "en.txt", "--append"], { cwd: folder });
    expect(count()).toBe(6);
    expect(read().equals(spared.read())).toBe(true);
    expect(readdirSync(cwd).sort()).toEqual(["en.txt", "saved"]);
  });

  it("turns a second append away while one runs, and can still be read", async () => {
    const { start, stall, count } = prepare();
    const first = await stall();
    expect(await start("en.txt", "--append").status).toBe(2);
    expect(count()).toBe(3);
    first.child.stdin.end();
    expect(await first.status).toBe(0);
    expect(count()).toBe(70_003);
  });

  it("fails an append that a build has overtaken, whose texts would be lost", async () => {
    const { before, read, start, stall } = prepare();
    const append = await stall();
    expect(await start("en.txt").status).toBe(0);
    append.child.stdin.end();
    expect(await append.status).toBe(2);
    expect(read().equals(before)).toBe(true);
  });

  it("has the texts of just those simultaneous appends that succeeded", async () => {
    const { start, count } = prepare();
    const statuses = await Promise.all([1, 2, 3].map(() => start("en.txt", "--append").status));
    expect(statuses).toContain(0);
    expect(count()).toBe(3 + 3 * statuses.filter((status) => status === 0).length);
  });

  it.each([[[]], [["--append"]]])("stays whole when a write fails, with flags %j", (flags) => {
    const { cwd, before, read } = prepare();
    const command = [process.execPath, bin, ...INDEX, "-", ...flags];
    const { status, stderr } = spawnSync(
      "sh",
      ["-c", 'ulimit -f 200; exec "$@"', "sh", ...command],
      {
        cwd,
        input: randomLines("en", 500),
        encoding: "utf8",
      },
    );
    expect([status, stderr]).toEqual([3, expect.stringContaining("no room to write saved")]);
    expect(read().equals(before)).toBe(true);
    expect(readdirSync(cwd).sort()).toEqual(["en.txt", "saved"]);
  });
});
