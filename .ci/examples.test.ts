// The examples run in other processes or bundles, where no alias leads to the packages' sources.
import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createContext, runInContext } from "node:vm";
import { compare, createEncoder } from "@clsts/scorers";
import { parsePack } from "@clsts/vectors";
import fc from "fast-check";
import { chromium, type Page } from "playwright-core";
import { build, preview } from "vite";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import type { Found } from "../examples/browser-search/src/find-answers.js";
import type { Pickup } from "../examples/deliveries/src/pickups.js";
import type { Shipment } from "../examples/deliveries/src/shipments.js";
import type { Handler } from "../examples/http-scoring/src/handler.js";
import { temporaryFolder } from "../test/folder.js";
import { leastPickupDistance, leastShippingDistance } from "./examples-brute-force.js";

function folderOf(example: string): string {
  return fileURLToPath(new URL(`../examples/${example}`, import.meta.url));
}

function readmeOf(example: string): string {
  return readFileSync(join(folderOf(example), "README.md"), "utf8");
}

function runScript(example: string, script: string, ...rest: string[]) {
  const options = { cwd: folderOf(example), encoding: "utf8" } as const;
  return spawnSync("npm", ["run", "--silent", script, "--", ...rest], options);
}

/** Calls an example's function in Node with each list of arguments. A failure gives its code or message. */
function callEach<Result>(example: string, file: string, name: string, calls: unknown[][]) {
  const script = `
    import { json } from "node:stream/consumers";
    import { ${name} } from "./src/${file}";
    const results = [];
    for (const call of await json(process.stdin)) {
      try { results.push(await ${name}(...call)); }
      catch (error) { results.push(error.code ?? error.message); }
    }
    console.log(JSON.stringify(results));`;
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ["--import=tsx", "--input-type=module", "--eval", script],
    { cwd: folderOf(example), input: JSON.stringify(calls), encoding: "utf8" },
  );
  expect(stderr).toBe("");
  return JSON.parse(stdout) as (Result | string)[];
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

describe("browser-search", () => {
  async function openApp(): Promise<{ page: Page; address: string }> {
    const root = folderOf("browser-search");
    const settings = { root, logLevel: "error", build: { outDir: temporaryFolder() } } as const;
    await build(settings);
    const server = await preview({ ...settings, preview: { host: "127.0.0.1", port: 0 } });
    onTestFinished(() => server.close());
    const executablePath = process.env.CHROMIUM ?? String(execSync("command -v chromium")).trim();
    const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
    return { page, address: String(server.resolvedUrls?.local[0]) };
  }

  async function shownAnswers(page: Page): Promise<Found[]> {
    await page.locator('ol[aria-busy="false"]').waitFor({ state: "attached" });
    return page.getByRole("listitem").evaluateAll((items) =>
      items.map((item) => ({
        text: String(item.firstChild?.textContent),
        score: Number(item.querySelector("data")?.value),
      })),
    );
  }

  it("shows Node's scores, fetches packs on demand, and recovers from a failed one", async () => {
    const questions = [
      ["Kann ich meinen Hund mitnehmen?", "de", "dogs"],
      ["¿Puedo pagar con tarjeta?", "es", "credit card"],
    ];
    const calls = questions.map(([question, language]) => [question, language]);
    const inNode = callEach<Found[]>("browser-search", "find-answers.ts", "findAnswers", calls);
    const { page, address } = await openApp();
    const packs: string[] = [];
    page.on("request", (request) =>
      packs.push(...(request.url().match(/\w\w(?=-.{8}\.pack)/) ?? [])),
    );
    await page.goto(address);

    for (const [index, [question, language, topic]] of questions.entries()) {
      await page.getByLabel("Language").selectOption(language);
      await page.getByLabel("Question").fill(question);
      const shown = await shownAnswers(page);
      expect(shown[0].text).toContain(topic);
      // Engines may differ in the last bits of Math.log.
      const near = shown.map(({ text, score }) => ({ text, score: expect.closeTo(score, 9) }));
      expect(inNode[index]).toEqual(near);
    }
    expect(packs.sort()).toEqual(["de", "en", "es"]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await page.route("**/fr-*.pack", (route) => route.fulfill({ status: 503 }), { times: 1 });
    await page.getByLabel("Language").selectOption("fr");
    expect(await shownAnswers(page)).toEqual([]);
    expect(await page.getByRole("status").innerText()).toContain("answered 503");
    await page.getByLabel("Question").press("Enter");
    expect(await shownAnswers(page)).toHaveLength(4);

    await page.getByLabel("Question").fill("");
    expect(await shownAnswers(page)).toEqual([]);
  });
});

describe("locale-check", () => {
  const [english, spanish] = ["en", "es"].map((tag) =>
    readFileSync(join(folderOf("locale-check"), `locales/${tag}.json`), "utf8"),
  );

  it("prints each planted fault with its file and line, as its README shows, and exits 1", () => {
    const { status, stdout } = runScript("locale-check", "start");
    expect(stdout.match(/^locales\S+ \S+ \S+/gm)).toEqual([
      "locales/de.json:3: placeholders [account.welcome]:",
      "locales/de.json:4: numbers [account.password]:",
      "locales/de.json:9: mistranslated [order.declined]:",
      "locales/de.json: missing [order.empty]:",
    ]);
    expect(readmeOf("locale-check")).toContain(stdout);
    expect(status).toBe(1);
  });

  it("exits 0 for sound translations, and warns of a language with no pack", () => {
    const folder = temporaryFolder({
      "en.json": '{"save": "Save the file"}',
      "es_MX.json": '{"save": "Guardar el archivo"}',
      "sw.json": '{"save": "Hifadhi faili"}',
    });
    const { status, stdout, stderr } = runScript("locale-check", "start", folder);
    expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
    expect(stderr).toMatch(/\bsw\b.*no pack/);
  });

  it.each([
    [1, "broken JSON", { "en.json": english, "es.json": spanish.slice(0, -5) }, "Not valid JSON"],
    [2, "no translations", { "en.json": english }, "no translation"],
  ])("exits %i for a folder with %s", (expected, _, files, message) => {
    const { status, stdout, stderr } = runScript("locale-check", "start", temporaryFolder(files));
    expect(stdout + stderr).toContain(message);
    expect(status).toBe(expected);
  });
});

describe("http-scoring", () => {
  const packs = ["es", "en"].map((tag) =>
    readFileSync(new URL(`../packages/lang-${tag}/${tag}.pack`, import.meta.url)),
  );
  const source = { language: "es", text: "El perro duerme" };
  const target = { language: "en", text: "The dog is asleep" };
  const [from, to] = [source, target].map(
    ({ text }, side) => createEncoder(parsePack(packs[side])).encode([text])[0],
  );
  const expected = compare(from, to);
  const pair = { method: "POST", headers: { "content-type": "application/json" } };
  const posting = (body: unknown) => ({ ...pair, body: JSON.stringify(body) });
  let handler: Handler;

  /** Starts the bundle in a realm that has a few web globals and none of Node's. */
  function startWithoutNode({ wasm }: { wasm: boolean }): Handler {
    const realm = createContext(
      { Response, URL, TextDecoder, TextEncoder, atob },
      { codeGeneration: { wasm, strings: false } },
    );
    const types = runInContext("[typeof process, typeof Buffer, typeof require]", realm);
    expect([...types]).toEqual(["undefined", "undefined", "undefined"]);
    const code = readFileSync(join(folderOf("http-scoring"), "dist/script/handler.js"), "utf8");
    const start = "(packs) => app.createHandler(packs.map((bytes) => new Uint8Array(bytes)))";
    return runInContext(`${code};${start}`, realm)(packs);
  }

  beforeAll(() => {
    const flags = ["--format=iife", "--global-name=app", "--outdir=dist/script"];
    const { status, stderr } = runScript("http-scoring", "bundle", ...flags);
    expect(status, stderr).toBe(0);
    handler = startWithoutNode({ wasm: true });
  }, 60_000);

  it("scores as Node does where Node's globals do not exist", async () => {
    const request = new Request("http://localhost/score", posting({ source, target }));
    expect(await (await handler(request)).json()).toEqual(expected);
  });

  it("scores on a host that forbids compiling WebAssembly", async () => {
    const request = new Request("http://localhost/score", posting({ source, target }));
    const { score } = await (await startWithoutNode({ wasm: false })(request)).json();
    expect(score).toBeCloseTo(Number(expected.score), 6);
  });

  const withText = (text: unknown) => posting({ source, target: { ...target, text } });
  it.each([
    [404, "The only path is /score", "/", withText("dog")],
    [405, "Use POST", "/score", {}],
    [415, "application/json", "/score", { method: "POST", body: "dog" }],
    [400, "not valid JSON", "/score", pair],
    [400, "UTF-8", "/score", { ...pair, body: Uint8Array.of(0x22, 0xff, 0x22) }],
    [422, "source.text must be a string", "/score", posting(null)],
    [422, "target.text must be a string", "/score", withText(7)],
    [422, "one of es, en", "/score", posting({ source: { ...source, language: "xx" }, target })],
    [413, "301 words", "/score", withText("dog ".repeat(301))],
    [413, "16384 bytes", "/score", withText("a".repeat(16_384))],
  ])("answers %i: %s", async (status, message, path, init) => {
    const response = await handler(new Request(`http://localhost${path}`, init));
    expect(await response.json()).toEqual({ error: expect.stringContaining(message) });
    expect(response.status).toBe(status);
  });

  it("stops reading a body that never ends", async () => {
    const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1000)) });
    const init = { ...pair, body, duplex: "half" };
    expect((await handler(new Request("http://localhost/score", init))).status).toBe(413);
  });

  it("serves a refusal and then a score over HTTP from Node", async () => {
    const server = spawn(process.execPath, ["--import=tsx", "src/serve.ts"], {
      cwd: folderOf("http-scoring"),
      env: { ...process.env, PORT: "0" },
      stdio: ["ignore", "pipe", "inherit"],
    });
    onTestFinished(() => void server.kill());
    const greeting = String(await once(server.stdout, "data"));
    const url = new URL("score", greeting.match(/http:\S+/)?.[0]);
    expect((await fetch(url, withText("a".repeat(200_000)))).status).toBe(413);
    expect(await (await fetch(url, posting({ source, target }))).json()).toEqual(expected);
  });
});

describe("deliveries", () => {
  const place = { name: fc.uuid(), east: fc.nat(9), north: fc.nat(9) };

  it("prints the plans that its README shows", () => {
    const { status, stdout } = runScript("deliveries", "start");
    expect(status).toBe(0);
    expect(readmeOf("deliveries")).toContain(`\`\`\`text\n${stdout}\`\`\``);
  });

  it("sends couriers no further than brute force does", () => {
    const couriers = fc.array(fc.record({ ...place, mostKilograms: fc.nat(9) }), { maxLength: 5 });
    const parcels = fc.array(fc.record({ ...place, kilograms: fc.nat(6) }), { maxLength: 5 });
    const cities = fc.sample(fc.tuple(couriers, parcels), { seed: 1, numRuns: 200 });
    const plans = callEach<Pickup[]>("deliveries", "pickups.ts", "planPickups", cities);
    for (const [index, plan] of plans.entries()) {
      const least = leastPickupDistance(...cities[index]);
      if (typeof plan === "string") expect([plan, least]).toEqual(["CLSTS_INFEASIBLE", Infinity]);
      else expect(sum(plan.map(({ kilometres }) => kilometres))).toBe(least);
    }
  });

  it("fills every order from the stock, as cheaply as brute force does", () => {
    const sites = (most: number) =>
      fc.array(fc.record({ ...place, pallets: fc.nat(most) }), { maxLength: 3 });
    const cities = fc.sample(fc.tuple(sites(5), sites(3)), { seed: 1, numRuns: 200 });
    const plans = callEach<Shipment[]>("deliveries", "shipments.ts", "planShipments", cities);
    for (const [index, plan] of plans.entries()) {
      const [depots, shops] = cities[index];
      const least = leastShippingDistance(depots, shops);
      if (typeof plan === "string") {
        expect([plan, least]).toEqual([expect.stringContaining("exceed the stock"), Infinity]);
        continue;
      }
      const moved = (end: "depot" | "shop", name: string) =>
        sum(plan.filter((trip) => trip[end].name === name).map(({ pallets }) => pallets));
      expect(sum(plan.map(({ pallets, kilometres }) => pallets * kilometres))).toBe(least);
      for (const { name, pallets } of shops) expect(moved("shop", name)).toBe(pallets);
      for (const { name, pallets } of depots) {
        expect(moved("depot", name)).toBeLessThanOrEqual(pallets);
      }
    }
  });
});
