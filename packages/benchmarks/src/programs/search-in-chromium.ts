// Usage: search-in-chromium.ts CHROMIUM SITE GERMAN_LINES ENGLISH_LINES
// Searches in a new browser, and ends standard error with the seconds from the import to the matches.
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { readLines } from "../inputs/lines.js";

const [executablePath, site, ...files] = process.argv.slice(2);
const SEARCH = `async (queries, corpus) => {
  const start = performance.now();
  const { search } = await import("/lib/search.js");
  const found = await search(queries, corpus, { from: "de", to: "en", top: 5 });
  const seconds = (performance.now() - start) / 1000;
  return { seconds, best: found.map(([match]) => match?.index ?? -1) };
}`;

const server = createServer((request, response) => {
  const { pathname } = new URL(request.url ?? "/", "http://localhost");
  if (pathname === "/") return void response.setHeader("Content-Type", "text/html").end();
  if (pathname.endsWith(".js")) response.setHeader("Content-Type", "text/javascript");
  createReadStream(join(site, pathname))
    .on("error", () => response.writeHead(404).end())
    .pipe(response);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
try {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  const { seconds, best } = await page.evaluate<{ seconds: number; best: number[] }>(
    `(${SEARCH})(...${JSON.stringify(files.map(readLines))})`,
  );
  for (const [query, index] of best.entries()) {
    console.log(JSON.stringify({ line: query + 1, matches: [{ line: index + 1 }] }));
  }
  console.error(`${seconds}`);
} finally {
  await browser.close();
  server.close();
}
