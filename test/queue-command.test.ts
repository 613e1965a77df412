import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { closedPort } from "./closed-port.js";
import { bin, clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { english, lines, spanish } from "./samples.js";

const FILES = { "es.txt": lines(spanish), "en.txt": lines(english) };
const urlOf = (port: number) => `redis://:secret@127.0.0.1:${port}`;

/** Runs a command in which URL is the queue on `port`. It must fail, and keep the password to itself. */
function failure(command: string, port: number, cwd = temporaryFolder(FILES)) {
  const args = command.replace("URL", urlOf(port)).split(" ");
  const env = { ...process.env, CLSTS_DEBUG: "1" };
  const { status, stdout, stderr } = clsts(args, { cwd, env, timeout: 30_000 });
  expect(stdout).toBe("");
  expect(stderr).not.toContain("secret");
  return [status, stderr];
}

describe("an unreachable queue", () => {
  it.each(["search es.txt en.txt", "mine es.txt en.txt", "worker"])("ends %s", async (command) => {
    const port = await closedPort();
    expect(failure(`${command} --queue URL --shared .`, port)).toEqual([
      3,
      expect.stringContaining(`The queue at 127.0.0.1:${port} is not available`),
    ]);
  });

  it("may be a listener that never answers", async () => {
    const server = createServer((socket) => socket.on("error", () => {})).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const { port } = server.address() as AddressInfo;
    expect(failure("search es.txt en.txt --queue URL --shared .", port)).toEqual([
      3,
      expect.stringContaining("no answer in 4 seconds"),
    ]);
  });
});

describe("--queue refuses", () => {
  it.each([
    ["search es.txt en.txt --queue URL", "--queue needs --shared"],
    ["search es.txt en.txt --shared .", "need --queue"],
    ["search es.txt en.txt --queue URL --shared nowhere", "nowhere is not a folder"],
    ["worker --queue URL/x --shared .", "The queue is not a URL"],
    ["search es.txt en.txt --queu=URL", "redis://***@127.0.0.1"],
    ["search es.txt URL", "redis://***@127.0.0.1"],
  ])("%s", async (command, message) => {
    expect(failure(command, await closedPort())).toEqual([2, expect.stringContaining(message)]);
  });

  it("to run without bullmq, and says how to install it", async () => {
    const cwd = temporaryFolder({ "package.json": '{"type":"module"}' });
    cpSync(dirname(bin), join(cwd, "lib"), { recursive: true });
    const args = ["lib/bin.cjs", "worker", "--queue", urlOf(await closedPort()), "--shared", "."];
    const env = { ...process.env, NODE_PATH: "" };
    const { status, stderr } = spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" });
    expect([status, stderr]).toEqual([2, expect.stringContaining("npm install bullmq@5")]);
  });
});
