import { execSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium, type Page } from "playwright-core";
import { build, preview } from "vite";
import { expect, it, onTestFinished } from "vitest";
import { temporaryFolder } from "../test/folder.js";
import { work } from "./page/work.js";

/** Bundles the page as a user would, serves it on loopback, and returns its address. */
async function servePage(headers: Record<string, string>): Promise<string> {
  const root = fileURLToPath(new URL("page", import.meta.url));
  const settings = { root, logLevel: "error", build: { outDir: temporaryFolder() } } as const;
  await build(settings);
  const server = await preview({
    ...settings,
    preview: { host: "127.0.0.1", cors: false, headers },
  });
  onTestFinished(() => server.close());
  return String(server.resolvedUrls?.local[0]);
}

async function openBrowser(): Promise<Page> {
  const executablePath = process.env.CHROMIUM ?? String(execSync("command -v chromium")).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  onTestFinished(() => browser.close());
  return browser.newPage();
}

const ISOLATING = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};
const NO_WEBASSEMBLY = { "Content-Security-Policy": "script-src 'self'" };

it.each([
  ["with no special headers", {}, { usedSimd: true, crossOriginIsolated: false }],
  ["that is cross-origin isolated", ISOLATING, { usedSimd: true, crossOriginIsolated: true }],
  ["that forbids WebAssembly", NO_WEBASSEMBLY, { usedSimd: false, crossOriginIsolated: false }],
])("a page %s loads two packs and gives Node's results", async (_, headers, expected) => {
  const address = await servePage(headers);
  const page = await openBrowser();
  const packs: string[] = [];
  page.on("request", (request) => packs.push(...(request.url().match(/[^/]+\.pack$/) ?? [])));
  page.on("pageerror", (error) => console.error(error));

  await page.goto(address);
  const report = await page.locator("output:not(:empty)").innerText();

  // Engines may differ in the last bits of Math.log.
  const near = (_: string, value: unknown) =>
    typeof value === "number" ? expect.closeTo(value, 6) : value;
  const results = JSON.parse(JSON.stringify(await work()), near);
  expect(JSON.parse(report)).toEqual({ results, ...expected });
  expect(packs).toHaveLength(2);
  expect(results.index).toMatchObject([
    [{ id: "dog", line: 2 }, {}],
    [{ id: "rain", line: 1 }, {}],
  ]);
});
