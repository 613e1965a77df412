import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { searchOnQueue } from "@clsts/cluster";
import { packUrl } from "@clsts/lang-es";
import { MAXIMUM_WORDS } from "@clsts/scorers/internal";
import { packToTable, parsePack, writePack } from "@clsts/vectors";
import { Queue } from "bullmq";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { prefixOf } from "../packages/cluster/src/run-folder.js";
import { madeUpSides } from "../test/made-up-sides.js";
import { lines } from "../test/samples.js";
import {
  eventually,
  PASSWORD,
  type Process,
  startClsts,
  startServer,
  stopAll,
} from "./queue-processes.js";

/** Files steer it: it waits at the marked line while `hold` is there, and fails while `broken` is. */
const PLUGIN = `
import { existsSync, writeFileSync } from "node:fs";
export default {
  name: "steered",
  score: () => 0,
  prepare: (sources, targets) => ({
    name: "steered",
    score(source, target) {
      if (source.words[0].form === "tortuga") {
        if (existsSync("broken")) throw new Error("the tortoise is broken");
        if (existsSync("hold")) writeFileSync("held", process.env.WORKER);
        while (existsSync("hold")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      }
      return (source.words.length + target.words[0].weight) / (sources.length + targets.length);
    },
  }),
};`;

/** The client that BullMQ brings. */
const Redis = createRequire(createRequire(import.meta.url).resolve("bullmq"))("ioredis");

const MANY = 1000;

const cwd = mkdtempSync(join(tmpdir(), "clsts-"));
const path = (name: string) => join(cwd, name);
const runs = () => readdirSync(path("shared")).filter((name) => name.startsWith("clsts-"));
const workers: Process[] = [];
let server: Awaited<ReturnType<typeof startServer>>;

const queueArgs = () => ["--queue", `valkey://127.0.0.1:${server.port}`, "--shared", "shared"];
const words = (command: string) => `${command} --format jsonl`.split(" ");
const onQueue = (command: string) => startClsts([...words(command), ...queueArgs()], cwd);

/** The second worker has a pool of threads, and the first has none. */
async function startWorker(place: number): Promise<void> {
  const own = `--plugin plugin.mjs --lock-seconds 2 --threads ${place + 1}`.split(" ");
  workers[place] = startClsts(["worker", ...queueArgs(), ...own], cwd, { WORKER: String(place) });
  await workers[place].says("Waiting for jobs");
}

/** Any test can then run alone, whatever the earlier ones have stopped or left. */
async function restore(): Promise<void> {
  for (const name of ["hold", "held", "broken"]) {
    rmSync(path(name), { force: true, recursive: true });
  }
  mkdirSync(path("shared"), { recursive: true });
  for (const run of runs()) rmSync(path(`shared/${run}`), { recursive: true });
  if (!server?.isRunning) server = await startServer(path("server"), server?.port);
  await Promise.all([0, 1].filter((place) => !workers[place]?.isRunning).map(startWorker));
}

const outputs = new Map<string, Process>();

async function expectSame(run: Process, command: string): Promise<void> {
  const single = command.replace(/ --shard-size \d+/, "");
  const alone = outputs.get(single) ?? startClsts(words(single), cwd);
  outputs.set(single, alone);
  expect([await run.ended, await alone.ended], run.stderr + alone.stderr).toEqual([0, 0]);
  expect(alone.stdout).toContain('"score"');
  expect(run.stdout).toBe(alone.stdout);
  expect(runs()).toEqual([]);
}

async function withQueue<Answer>(ask: (queue: Queue) => Promise<Answer>): Promise<Answer> {
  const connection = { host: "127.0.0.1", port: server.port, password: PASSWORD };
  const queue = new Queue("clsts", { connection, prefix: await prefixOf(path("shared")) });
  return ask(queue).finally(() => queue.close());
}

beforeAll(async () => {
  const [spanish, english] = madeUpSides(MANY, MANY);
  const long = "dog ".repeat(MAXIMUM_WORDS + 1);
  const files = {
    "es.txt": lines([
      "",
      ...spanish.slice(0, 130),
      " ",
      "???",
      `tortuga ${spanish[130]}`,
      ...spanish.slice(131, 200),
    ]),
    "en.txt": lines([...english.slice(0, 400), "", english[7], ...english.slice(400, 800)]),
    "few.txt": lines(spanish.slice(0, 30)),
    "long.txt": lines([...english.slice(0, 300), "", long]),
    "plugin.mjs": PLUGIN,
    "other.mjs": `${PLUGIN}\n// Another version.`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(path(name), text);
});

beforeEach(restore, 60_000);

afterAll(async () => {
  await stopAll();
  rmSync(cwd, { recursive: true });
});

const SEARCH = "search es.txt en.txt --from es --to en --shard-size 20";
const MINE = "mine es.txt en.txt --from es --to en --lines --shard-size 100";

describe("two workers", () => {
  it("are waited for, and then give the output of one process", async () => {
    const command = "search es.txt en.txt --shard-size 20";
    await Promise.all(workers.map((worker) => worker.stop()));
    const run = onQueue(command);
    await run.says("Waiting for a worker");
    await Promise.all([startWorker(0), startWorker(1)]);
    await expectSame(run, command);
  });

  it.each([
    `${SEARCH} --scorer optimal --top 3 --drop-frequent 500`,
    `${SEARCH} --exact --scorer wmd`,
    "search few.txt en.txt --shard-size 8",
    "search es.txt long.txt --shard-size 100",
    "mine es.txt long.txt --lines --shard-size 100",
    `${MINE} --threshold 0.6`,
  ])("give the same bytes for %s", (command) => expectSame(onQueue(command), command));

  it("search a saved index", async () => {
    await startClsts(["index", "en.txt", "--out", "en.index"], cwd).ended;
    const command = "search es.txt en.index --shard-size 50";
    await expectSame(onQueue(command), command);
  });

  it("leave the jobs of another shared folder to its own worker", async () => {
    mkdirSync(path("other"));
    const other = [...queueArgs().slice(0, 3), "other"];
    const run = startClsts([...words(SEARCH), ...other], cwd);
    await run.says("Waiting for a worker");
    const worker = startClsts(["worker", ...other], cwd);
    await expectSame(run, SEARCH);
    await worker.stop();
  });

  it("need no copy of a pack of the user's own", async () => {
    const pack = parsePack(readFileSync(packUrl));
    writeFileSync(
      path("own.pack"),
      writePack(packToTable(pack, { limit: 3000 }), { ...pack, ngrams: undefined }),
    );
    const command = "search few.txt en.txt --from own.pack";
    await expectSame(onQueue(command), command);
  });

  it("leave no job on the server", async () => {
    const counts = await withQueue((queue) => queue.getJobCounts());
    expect(Object.values(counts).filter(Boolean)).toEqual([]);
  });
});

describe.each([
  ["search", `${SEARCH} --plugin plugin.mjs`, "score 6"],
  ["mine", `${MINE} --plugin plugin.mjs`, "score"],
])("%s gives the same bytes", (_, command, heldStep) => {
  const logs = () => workers.map(({ stderr }) => stderr).join("");

  /** Starts the command, and waits until a worker is in the middle of the held step. */
  async function startAndHold(): Promise<{ run: Process; holder: number }> {
    writeFileSync(path("hold"), "");
    for (const worker of workers) worker.stderr = "";
    const run = onQueue(command);
    await eventually(() => expect(readFileSync(path("held"), "utf8")).toMatch(/^\d$/));
    const holder = Number(readFileSync(path("held"), "utf8"));
    await workers[holder].says(`Started ${heldStep} `);
    return { run, holder };
  }

  it("when a worker is killed in the middle of a shard", async () => {
    const { run, holder } = await startAndHold();
    await workers[holder].stop();
    const [step] = workers[holder].stderr.match(/(?<=Started ).*(?=\n$)/) ?? [];
    expect(logs()).not.toContain(`Finished ${step} `);
    rmSync(path("hold"));
    await expectSame(run, command);
    expect(workers[1 - holder].stderr).toContain(`Finished ${step} `);
  });

  it("when the command gets Ctrl-C and is repeated, and no step is done twice", async () => {
    const { run } = await startAndHold();
    await run.stop("SIGINT");
    expect(run.stdout + run.stderr).toBe("");
    const again = onQueue(command);
    await again.says("Resuming");
    rmSync(path("hold"));
    await expectSame(again, command);
    const started = logs().match(/Started .*/g) ?? [];
    expect(started.length).toBeGreaterThan(10);
    expect(started).toEqual([...new Set(started)]);
  });

  it("when the server is killed and restarted from its append-only file", async () => {
    const { run } = await startAndHold();
    await server.stop();
    await run.says("Lost the queue");
    server = await startServer(path("server"), server.port);
    expect(server.stdout).toContain("DB loaded from append only file");
    rmSync(path("hold"));
    await expectSame(run, command);
  });
});

describe("a failure", () => {
  async function failureOf(run: Process): Promise<[number | null, string]> {
    return [await run.ended, run.stderr];
  }

  it("reaches the command, and is retried once it is mended", async () => {
    const command = `${SEARCH} --plugin plugin.mjs`;
    writeFileSync(path("broken"), "");
    const alone = startClsts(words(command.replace(" --shard-size 20", "")), cwd);
    const [status, message] = await failureOf(onQueue(command));
    expect(message).toContain("the tortoise is broken");
    expect(status).toBe(await alone.ended);
    rmSync(path("broken"));
    const again = onQueue(command);
    await expectSame(again, command);
    expect(again.stderr).toContain("Resuming");
  });

  it.each([[`${SEARCH} --plugin other.mjs`, "lacks this version of the plugin other.mjs"]])(
    "of the input gives status 2: %s",
    async (command, cause) => {
      expect(await failureOf(onQueue(command))).toEqual([2, expect.stringContaining(cause)]);
    },
  );

  it("to log in does not show the password", async () => {
    const queue = `redis://:hunter2@127.0.0.1:${server.port}`;
    const run = startClsts(["worker", "--queue", queue, "--shared", "."], cwd, {
      CLSTS_DEBUG: "1",
    });
    expect(await failureOf(run)).toEqual([2, expect.stringContaining("WRONGPASS")]);
    expect(run.stderr).not.toContain("hunter2");
  });
});

describe("a run", () => {
  it("does not take the workers of another database for its own", async () => {
    const queue = `valkey://127.0.0.1:${server.port}/3`;
    const run = startClsts([...words(SEARCH), "--queue", queue, "--shared", "shared"], cwd);
    await run.says("Waiting for a worker");
    expect(await withQueue((own) => own.getWorkersCount())).toBe(2);
    await run.stop();
  });

  it("can be aborted while the server is away", async () => {
    const controller = new AbortController();
    const reason = new Error("Enough.");
    const run = searchOnQueue(["el perro"], ["the dog"], {
      queue: `valkey://127.0.0.1:${server.port}/4`,
      password: PASSWORD,
      shared: path("shared"),
      from: "es",
      to: "en",
      signal: controller.signal,
      onWarning(message) {
        if (message.startsWith("Waiting")) void server.stop();
        else setTimeout(() => controller.abort(reason), 500);
      },
    });
    await expect(run).rejects.toBe(reason);
  }, 30_000);
});

it("a cluster of two nodes does the work, whichever node is named", async () => {
  const nodes = [
    await startServer(path("node-0"), undefined, true),
    await startServer(path("node-1"), undefined, true),
  ];
  const [first, second] = nodes.map(
    ({ port }) => new Redis({ port, host: "127.0.0.1", password: PASSWORD }),
  );
  await first.cluster("ADDSLOTSRANGE", 0, 8191);
  await second.cluster("ADDSLOTSRANGE", 8192, 16_383);
  await first.cluster("MEET", "127.0.0.1", nodes[1].port, nodes[1].busPort);
  for (const client of [first, second]) {
    await eventually(async () =>
      expect(await client.cluster("INFO")).toContain("cluster_state:ok"),
    );
    client.disconnect();
  }
  const [one, other] = nodes.map(({ port }) => [
    "--queue",
    `valkey://127.0.0.1:${port}`,
    "--shared",
    "shared",
  ]);
  const worker = startClsts(["worker", ...one], cwd);
  await expectSame(startClsts([...words(SEARCH), ...other], cwd), SEARCH);
  await Promise.all([worker, ...nodes].map((process) => process.stop()));
});

describe("a worker ends with status 0", () => {
  /** Signals the worker that is in the middle of a job. */
  async function signalHolder(signal: NodeJS.Signals) {
    writeFileSync(path("hold"), "");
    const run = onQueue(`${SEARCH} --plugin plugin.mjs`);
    await eventually(() => expect(readFileSync(path("held"), "utf8")).toMatch(/^\d$/));
    const holder = workers[Number(readFileSync(path("held"), "utf8"))];
    holder.stderr = "";
    const ended = holder.stop(signal);
    await holder.says("Stopping");
    return { run, holder, ended };
  }

  it("on SIGTERM, after the job in hand", async () => {
    const { run, holder, ended } = await signalHolder("SIGTERM");
    rmSync(path("hold"));
    expect([await ended, await run.ended]).toEqual([0, 0]);
    expect(holder.stderr).toContain("Finished score 6 ");
  });

  it("on Ctrl-C, even with the server gone", async () => {
    await server.stop();
    expect(await workers[0].stop("SIGINT")).toBe(0);
  });

  it("on Ctrl-C, when the server goes before the job in hand is done", async () => {
    const { ended } = await signalHolder("SIGINT");
    await server.stop();
    rmSync(path("hold"));
    expect(await ended).toBe(0);
  });
});
