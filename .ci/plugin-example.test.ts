// The example plugin, on the built packages, as a project that has installed it would use it.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { temporaryFolder } from "../test/folder.js";
import { english, lines, randomLines, records, spanish } from "../test/samples.js";
import { startClsts, startServer, stopAll } from "./queue-processes.js";

const NAME = "clsts-scorer-overlap";
const EXAMPLE = fileURLToPath(new URL("../examples/scorer-plugin", import.meta.url));

function project(files: Record<string, string> = {}): string {
  const cwd = temporaryFolder(files);
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(EXAMPLE, join(cwd, "node_modules", NAME), "junction");
  return cwd;
}

const withPlugin = (command: string) => `${command} --plugin ${NAME}`.split(" ");

it("passes its own tests, which run the conformance suite", () => {
  const options = { cwd: EXAMPLE, encoding: "utf8" } as const;
  const { status, stdout } = spawnSync(
    process.execPath,
    ["--test", "--test-reporter=tap"],
    options,
  );
  expect(status, stdout).toBe(0);
  expect(stdout).toMatch(/^ok \d+ - overlap conforms/m);
});

it("is loaded by its package's name", () => {
  const command = [...withPlugin("score --from es --to en --explain"), "perro martes", "dog"];
  expect(records(command, { cwd: project() })).toMatchObject([
    { score: 0.5, links: [{ source: { text: "perro" }, target: { text: "dog" } }] },
  ]);
});

it("loses no match to its bound in an exact search on threads", () => {
  const unbounded = `import overlap from "${NAME}";
    export default { ...overlap(), relaxation: undefined };`;
  const cwd = project({
    "de.txt": randomLines("de", 150),
    "en.txt": randomLines("en", 150),
    "plain.mjs": unbounded,
  });
  const search = "search de.txt en.txt --from de --to en --exact";
  expect(records(withPlugin(`${search} --threads 2`), { cwd })).toEqual(
    records(`${search} --threads 1 --plugin plain.mjs`.split(" "), { cwd }),
  );
});

it("scores in clsts worker as it does in one process", async () => {
  const cwd = project({ "es.txt": lines(spanish), "en.txt": lines(english) });
  mkdirSync(join(cwd, "shared"));
  const search = "search es.txt en.txt --from es --to en";
  try {
    const { port } = await startServer(join(cwd, "server"));
    const queue = `--queue valkey://127.0.0.1:${port} --shared shared`;
    await startClsts(withPlugin(`worker ${queue}`), cwd).says("Waiting for jobs");
    const run = startClsts(withPlugin(`${search} ${queue} --format jsonl`), cwd);
    expect(await run.ended, run.stderr).toBe(0);
    const answers = run.stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(answers).toEqual(records(withPlugin(search), { cwd }));
  } finally {
    await stopAll();
  }
});

it.each([
  ["returns NaN", "", /"remote" failed: it returned NaN/],
  ["throws as it loads", 'throw new Error("no luck");', /remote\.mjs did not load: no luck/],
])("a plugin that %s in clsts worker alone is named by the command", async (_, onLoad, message) => {
  const plugin = `if (process.env.IS_WORKER) { ${onLoad} }
    export default { name: "remote", score: () => (process.env.IS_WORKER ? NaN : 0) };`;
  const cwd = project({ "es.txt": lines(spanish), "remote.mjs": plugin });
  mkdirSync(join(cwd, "shared"));
  try {
    const { port } = await startServer(join(cwd, "server"));
    const flags = `--queue valkey://127.0.0.1:${port} --shared shared --plugin remote.mjs`;
    await startClsts(`worker ${flags}`.split(" "), cwd, { IS_WORKER: "1" }).says(
      "Waiting for jobs",
    );
    const run = startClsts(`search es.txt es.txt --from es --to es ${flags}`.split(" "), cwd);
    expect(await run.ended, run.stderr).toBe(2);
    expect(run.stderr).toMatch(message);
  } finally {
    await stopAll();
  }
});

it("the manual's first plugin type-checks, and works as its command line says", () => {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync("docs/plugins.md", "utf8")) ?? [];
  const compilerOptions = { checkJs: true, noEmit: true, types: [] };
  const settings = {
    extends: resolve("tsconfig.base.json"),
    compilerOptions,
    files: ["length.mjs"],
  };
  const cwd = project({ "length.mjs": code, "tsconfig.json": JSON.stringify(settings) });
  symlinkSync(resolve("."), join(cwd, "node_modules/clsts"), "junction");
  const tsc = resolve("node_modules/typescript/bin/tsc");
  expect(spawnSync(process.execPath, [tsc], { cwd, encoding: "utf8" })).toMatchObject({
    stdout: "",
    status: 0,
  });

  const flags = "--plugin length.mjs --scorer-option power=2".split(" ");
  const [{ score }] = records(["score", "El perro duerme", "The dog is asleep", ...flags], { cwd });
  expect(score).toBe((3 / 4) ** 2);
});
