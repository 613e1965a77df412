import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Parser } from "htmlparser2";
import { expect, it } from "vitest";

/** Built by `npm run docs`, which checks links between pages but not anchors or navigation. */
const site = "docs/.vitepress/dist";

function readPage(path: string) {
  const page = { ids: new Set<string>(), links: new Set<string>() };
  const parser = new Parser({
    onattribute(name, value) {
      if (name === "id") page.ids.add(value);
      if (name === "href" || name === "src") page.links.add(value);
    },
  });
  parser.end(readFileSync(join(site, path), "utf8"));
  return page;
}

const pages = new Map(
  readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".html"))
    .map((path) => [`/${path}`, readPage(path)]),
);

function isDead(link: string, from: string): boolean {
  const { protocol, pathname, hash } = new URL(link, `file://${from}`);
  if (protocol !== "file:") return false;
  const path = decodeURIComponent(pathname).replace(/\/$/, "/index.html");
  if (hash === "") return !existsSync(join(site, path));
  return !pages.get(path)?.ids.has(decodeURIComponent(hash.slice(1)));
}

it("every link within the site leads to a file, and to an anchor that is there", () => {
  const dead = [...pages].flatMap(([from, { links }]) =>
    [...links].filter((link) => isDead(link, from)).map((link) => `${from}: ${link}`),
  );
  expect(dead).toEqual([]);
});

it("the sidebar lists every page of docs/", () => {
  const wanted = readdirSync("docs")
    .filter((name) => name.endsWith(".md") && name !== "index.md")
    .map((name) => `/${name.replace(/md$/, "html")}`);
  expect(wanted.filter((path) => !pages.get("/start.html")?.links.has(path))).toEqual([]);
});

it("the README's links to docs/ lead to pages and anchors of the site", () => {
  const links = [...readFileSync("README.md", "utf8").matchAll(/\]\(docs(\/[^)]+)\)/g)];
  expect(links).not.toHaveLength(0);
  expect(links.filter(([, link]) => isDead(link.replace(".md", ".html"), "/"))).toEqual([]);
});

it("the API index starts with clsts, and an example's page has its code", () => {
  const modules = [...(pages.get("/api/index.html")?.links ?? [])].filter((link) =>
    /api\/.+\.html$/.test(link),
  );
  expect(modules[0]).toBe("/api/clsts.html");
  expect(readFileSync("docs/examples/ticket-routing/index.md", "utf8")).toContain(
    readFileSync("examples/ticket-routing/route.js", "utf8"),
  );
});
