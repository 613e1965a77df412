// Drives the site that `npm run docs` built, or the one in the folder that CLSTS_SITE names.
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium, type Page, type Route } from "playwright-core";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { score } from "../dist/lib/index.js";
import { LANGUAGES, SCORERS } from "../docs/.vitepress/playground/choices.js";
import { principalComponents } from "../docs/.vitepress/playground/worker/principal-components.js";
import { shippedLanguages } from "../packages/languages/src/index.js";

const SITE =
  process.env.CLSTS_SITE ?? fileURLToPath(new URL("../docs/.vitepress/dist", import.meta.url));
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
};
const PATIENCE = { timeout: 20_000 };

/** As plain as a host can be: files with their types, and no other header. */
const server = createServer(async ({ url = "" }, response) => {
  const path = join(SITE, new URL(url, "http://127.0.0.1").pathname);
  const body = await readFile(path).catch(() => undefined);
  response.statusCode = body ? 200 : 404;
  response.setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream").end(body);
});
let browser: Browser;

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const executablePath = process.env.CHROMIUM ?? String(execSync("command -v chromium")).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
}, 60_000);

afterAll(async () => {
  await browser.close();
  server.close();
});

/** Opens the playground and waits for its first score. Any error in the console fails the test. */
async function openPlayground(width = 1280) {
  const page = await browser.newPage({ viewport: { width, height: 900 } });
  const errors: string[] = [];
  const packs: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("request", (request) =>
    packs.push(...(request.url().match(/\w\w(?=[.-][^/]*\.pack$)/) ?? [])),
  );
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/playground.html`);
  await shownScore(page);
  return { page, packs };
}

function settledStatus(page: Page) {
  return page.locator('.playground [role="status"][aria-busy="false"]');
}

async function shownScore(page: Page): Promise<number> {
  return Number(await settledStatus(page).locator("data").getAttribute("value"));
}

async function enter(page: Page, side: "First" | "Second", language: string, text: string) {
  await page.getByLabel(`${side} language`).selectOption(language);
  await page.getByLabel(`${side} sentence`).fill(text);
}

it("offers every shipped language", () => {
  expect(Object.keys(LANGUAGES).sort()).toEqual([...shippedLanguages].sort());
});

it("keeps the three widest directions of the words, and puts equal words at the centre", () => {
  // Points at ±4, ±3, ±2 and ±1 on four axes, all moved off the origin.
  const reaches = [4, -4, 3, -3, 2, -2, 1, -1];
  const vectors = reaches.map((reach) =>
    Float32Array.from([1, 2, 3, 4], (axis) => 5 + (axis === Math.abs(reach) ? reach : 0)),
  );
  const { positions, keptVariance } = principalComponents(vectors);
  expect(keptVariance).toBeCloseTo(29 / 30);
  expect(positions.map((position) => Math.hypot(...position))).toEqual(
    [1, 1, 0.75, 0.75, 0.5, 0.5, 0, 0].map((radius) => expect.closeTo(radius)),
  );
  expect(principalComponents([vectors[0], vectors[0]]).positions.flat()).toEqual(Array(6).fill(0));
});

it("gives Node's scores with every scorer, and fetches each pack in use once", async () => {
  const { page, packs } = await openPlayground();
  expect(packs.toSorted()).toEqual(["en", "es"]);

  for (const [from, source, to, target] of [
    ["es", "El perro duerme en el sofá", "en", "The dog is asleep on the couch"],
    ["de", "Morgen regnet es in der Stadt", "ru", "Завтра в городе будет дождь"],
  ]) {
    await enter(page, "First", from, source);
    await enter(page, "Second", to, target);
    for (const scorer of Object.keys(SCORERS)) {
      await page.getByLabel("Scorer").selectOption(scorer);
      const expected = await score(source, target, { from, to, scorer });
      // Engines may differ in the last bits of Math.log.
      expect(await shownScore(page), scorer).toBeCloseTo(expected.score ?? Number.NaN, 6);
    }
  }
  expect(packs.toSorted()).toEqual(["de", "en", "es", "ru"]);
});

it("draws Node's links, and turns the space by keys and by dragging", async () => {
  const { page } = await openPlayground();
  const [source, target] = ["El perro come pan", "Bread feeds a dog"];
  await enter(page, "First", "es", source);
  await enter(page, "Second", "en", target);
  await shownScore(page);
  const { links = [] } = await score(source, target, { from: "es", to: "en", explain: true });
  expect(await page.locator(".playground li").allTextContents()).toEqual(
    links.map((link) => expect.stringContaining(`${link.source.text} and ${link.target.text}`)),
  );
  expect(await page.locator(".links path").count()).toBe(links.length);
  expect(await page.locator("td.linked").count()).toBe(links.length);

  const space = page.getByRole("application");
  const places = () =>
    space.locator("circle").evaluateAll((dots) => dots.map((dot) => dot.getAttribute("cx")));
  const first = await places();
  expect(new Set(first).size).toBe(8);
  await space.press("ArrowRight");
  expect(await places()).not.toEqual(first);
  await space.press("Home");
  expect(await places()).toEqual(first);
  await space.dragTo(space, { targetPosition: { x: 20, y: 100 } });
  expect(await places()).not.toEqual(first);
});

it("shows progress, tries a failed download again, and drops stale answers", async () => {
  const { page } = await openPlayground();
  await page.context().route(
    "**/fr*.pack",
    async (route) => {
      await page.getByRole("progressbar", { name: "Loading French" }).waitFor();
      await route.fulfill({ body: "A captive portal's page" });
    },
    { times: 1 },
  );
  await enter(page, "First", "fr", "Le chat noir dort");
  expect(await settledStatus(page).innerText()).toContain("French pack could not be downloaded");
  await page.getByRole("button", { name: "Try again" }).press("Enter");
  expect(await shownScore(page)).toBeGreaterThan(0.5);
  expect(await page.getByRole("progressbar").count()).toBe(0);

  // A question that is still waiting for its pack must neither block nor replace a later one.
  const expected = await shownScore(page);
  const stalled = new Promise<Route>((resolve) => page.context().route("**/fi*.pack", resolve));
  await page.getByLabel("First language").selectOption("fi");
  const download = await stalled;
  await page.getByLabel("First language").selectOption("fr");
  expect(await shownScore(page)).toBe(expected);
  await download.fulfill({ body: "Too late" });
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  expect(await shownScore(page)).toBe(expected);
});

it("says why a pair has no score, keeps markup as text, and fits a phone", async () => {
  const { page } = await openPlayground(360);
  const expectStatus = (text: string) =>
    expect.poll(() => settledStatus(page).innerText(), PATIENCE).toContain(text);
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(await overflow()).toBeLessThanOrEqual(0);

  await enter(page, "First", "es", "¡…!");
  await expectStatus("The first sentence has no word");
  await enter(page, "First", "es", "gato ".repeat(4001));
  await expectStatus("at most 4000");
  await enter(
    page,
    "First",
    "es",
    `<img src=x> {{ 1 + 1 }} ${"larga".repeat(30)} ${"gato ".repeat(40)}`,
  );
  await expectStatus("Score");
  expect(await page.locator(".playground img").count()).toBe(0);
  expect(await page.getByRole("rowheader").first().innerText()).toBe("img");
  expect(await page.getByText("first 30 words").count()).toBe(1);
  expect(await overflow()).toBeLessThanOrEqual(0);

  await page.getByLabel("Scorer").selectOption("gromov");
  await enter(page, "First", "es", "gato");
  await expectStatus("at least two different known words");
  await enter(page, "First", "es", "qzxqzx");
  await expectStatus("is in the Spanish pack");
});
