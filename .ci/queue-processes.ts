// A real server, workers and commands, as child processes on loopback.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { vi } from "vitest";
import { closedPort } from "../test/closed-port.js";
import { bin } from "../test/command.js";

export const PASSWORD = "open sesame/7@";
const INSTALLED = fileURLToPath(new URL("../.cache/valkey/bin", import.meta.url));
const children = new Set<Process>();

export class Process {
  stdout = "";
  stderr = "";
  /** The exit status, once all the output is read. */
  readonly ended: Promise<number | null>;
  readonly #child: ChildProcess;

  constructor(program: string, args: string[], cwd: string, env: NodeJS.ProcessEnv = {}) {
    this.#child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
    this.#child.stdout?.setEncoding("utf8").on("data", (text) => (this.stdout += text));
    this.#child.stderr?.setEncoding("utf8").on("data", (text) => (this.stderr += text));
    this.ended = once(this.#child, "close").then(([status]) => status);
    children.add(this);
  }

  get isRunning(): boolean {
    return (this.#child.exitCode ?? this.#child.signalCode) === null;
  }

  says(text: string): Promise<void> {
    return eventually(() => {
      const output = this.stdout + this.stderr;
      if (!output.includes(text)) throw new Error(`"${text}" is not in: ${output}`);
    });
  }

  stop(signal: NodeJS.Signals = "SIGKILL"): Promise<number | null> {
    this.#child.kill(signal);
    return this.ended;
  }
}

export function eventually<Value>(attempt: () => Value): Promise<Value> {
  return vi.waitFor(attempt, { timeout: 30_000, interval: 20 });
}

export async function stopAll(): Promise<void> {
  await Promise.allSettled([...children].map((child) => child.stop()));
}

export function startClsts(args: string[], cwd: string, env: NodeJS.ProcessEnv = {}): Process {
  const secret = { CLSTS_QUEUE_PASSWORD: PASSWORD };
  return new Process(process.execPath, [bin, ...args], cwd, { ...secret, ...env });
}

/** Fails if there is no server to start. `.ci/run` installs one. */
export async function startServer(folder: string, port?: number, isInCluster = false) {
  const chosen = port ?? (await closedPort());
  mkdirSync(folder, { recursive: true });
  const busPort = await closedPort();
  const cluster = isInCluster && { "cluster-enabled": "yes", "cluster-port": busPort };
  const settings = {
    bind: "127.0.0.1",
    port: chosen,
    appendonly: "yes",
    requirepass: PASSWORD,
    ...cluster,
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const program = process.env.CLSTS_QUEUE_SERVER ?? "valkey-server";
  const server = new Process(program, args, folder, { PATH: `${INSTALLED}:${process.env.PATH}` });
  await Promise.race([server.says("Ready to accept connections"), server.ended]);
  return Object.assign(server, { port: chosen, busPort });
}
