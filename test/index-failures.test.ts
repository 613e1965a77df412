import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, linkSync, readdirSync, readFileSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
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

  const count = () => records(["info", "saved"], { cwd })[0].texts;
  return { cwd, before: read(), read, start, count };
}

describe.skipIf(process.platform === "win32")("an index", () => {
  it.each(["locked", "written"])(
    "stays whole when an append is killed once it is %s, and can be added to",
    async (moment) => {
      const { cwd, before, start, count } = prepare();
      const [saved, lock] = [join(cwd, "saved"), join(cwd, "saved.lock")];
      const { child, status } = start("-", "--append");
      await new Promise((sent) => child.stdin.end(randomLines("en", 5000), sent));
      const hasCome = () =>
        moment === "locked" ? existsSync(lock) : statSync(saved).size > before.length;
      while (!hasCome() && child.exitCode === null) await new Promise(setImmediate);
      child.kill("SIGKILL");
      await status;
      const left = count();
      expect([3, 5003]).toContain(left);

      // As if the next edit had waited for the dead one's lock to go stale.
      if (existsSync(lock)) utimesSync(lock, 0, 0);
      expect(await start("en.txt", "--append").status).toBe(0);
      expect(records(["info", "saved"], { cwd })).toMatchObject([
        { texts: left + 3, bytes: statSync(saved).size },
      ]);
      expect(readdirSync(cwd).sort()).toEqual(["en.txt", "saved"]);
    },
  );

  it("has the texts of all simultaneous appends, also of those through a hard link", async () => {
    const { cwd, start, count } = prepare();
    linkSync(join(cwd, "saved"), join(cwd, "linked"));
    const appends = ["saved", "linked", "saved", "linked"].map(
      (out) => start("en.txt", "--append", "--out", out).status,
    );
    expect(await Promise.all(appends)).toEqual([0, 0, 0, 0]);
    expect([count(), records(["info", "linked"], { cwd })[0].texts]).toEqual([15, 15]);
  });

  it.each([[["--force"]], [["--append"]]])(
    "stays whole when a write fails, with flags %j",
    (flags) => {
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
    },
  );
});
