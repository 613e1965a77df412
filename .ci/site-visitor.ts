// Serves the site that `npm run docs` built, or the one in the folder that CLSTS_SITE names.
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Page } from "playwright-core";
// From 1.64 on, Playwright opens each page with a command that Debian's Firefox does not have.
import { firefox } from "playwright-core-1.63";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

const SITE =
  process.env.CLSTS_SITE ?? fileURLToPath(new URL("../docs/.vitepress/dist", import.meta.url));
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const pathOf = (command: string) => String(execSync(`command -v ${command}`)).trim();

const LAUNCHERS = {
  Chromium: () =>
    chromium.launch({
      executablePath: process.env.CHROMIUM ?? pathOf("chromium"),
      args: ["--disable-quic"],
    }),
  // This channel drives a stock Firefox, over WebDriver BiDi.
  Firefox: () =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? pathOf("firefox-esr"),
    }),
};

export const BROWSERS = ["Chromium", "Firefox"] as const;

/** A plain host, which compresses text as any does. It counts what it sends. */
async function serveSite() {
  const sent: { path: string; bytes: number }[] = [];
  const server = createServer(async ({ url = "" }, response) => {
    const { pathname: path } = new URL(url, "http://127.0.0.1");
    const file = await readFile(join(SITE, path)).catch(() => undefined);
    if (!file) return response.writeHead(404).end();
    const type = TYPES[extname(path)];
    const body = type ? gzipSync(file) : file;
    sent.push({ path, bytes: body.length });
    return response
      .writeHead(200, type ? { "content-type": type, "content-encoding": "gzip" } : {})
      .end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, sent };
}

/** Starts a browser for a suite. Each visit has an empty cache, and any error of its page fails the test. */
export function visitorIn(name: (typeof BROWSERS)[number]) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await LAUNCHERS[name]();
  }, 90_000);
  afterAll(() => browser?.close());

  return async function visit(path: string, width = 1280) {
    const { origin, sent } = await serveSite();
    const page = await browser.newPage({ viewport: { width, height: 900 } });
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(origin + path);
    await page.waitForFunction(() => "__vue_app__" in Object(document.getElementById("app")));
    const packs = () => sent.flatMap(({ path }) => /\/(\w+)[.-].*\.pack$/.exec(path)?.[1] ?? []);
    return { page, sent, packs: () => packs().sort() };
  };
}

/** A demonstration's result, once it is that of the last request. */
export function settled(page: Page) {
  return page.locator('.playground [role="status"][aria-busy="false"]');
}

export function overflowOf(page: Page): Promise<number> {
  return page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
}
