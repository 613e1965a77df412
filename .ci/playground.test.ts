// How the page for two texts behaves. demonstrations.test.ts has its results in each browser.
import type { Page, Route } from "playwright-core";
import { expect, it } from "vitest";
import { score } from "../dist/lib/index.js";
import { principalComponents } from "../docs/.vitepress/playground/compare/principal-components.js";
import { SCORERS } from "../docs/.vitepress/playground/compare/scorers.js";
import { LANGUAGES } from "../docs/.vitepress/playground/languages.js";
import { shippedLanguages } from "../packages/languages/src/index.js";
import { overflowOf, settled, visitorIn } from "./site-visitor.js";

const visit = visitorIn("Chromium");

function open(fields: Record<string, string> = {}, width?: number) {
  return visit(`/playground.html#${new URLSearchParams(fields)}`, width);
}

async function shownScore(page: Page): Promise<number> {
  return Number(await settled(page).locator("data").getAttribute("value"));
}

async function choose(page: Page, language: string) {
  await page.getByRole("button", { name: "First language" }).click();
  await page.getByRole("textbox", { name: "Find a language" }).fill(language);
  await page.keyboard.press("Enter");
}

it("offers every shipped language", () => {
  expect(LANGUAGES.map(({ tag }) => tag).sort()).toEqual([...shippedLanguages].sort());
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

it.each([
  { fields: {}, languages: ["en", "es"] },
  {
    fields: { a: "Børnene svømmer i søen om sommeren", b: "Děti v létě plavou v jezeře" },
    languages: ["cs", "da"],
  },
])("a first score detects $languages with their packs and at most 1 MB more", async (given) => {
  const { page, sent, packs } = await open(given.fields as Record<string, string>);
  expect(await shownScore(page)).toBeGreaterThan(0.5);
  await page.waitForLoadState("networkidle");
  expect(packs()).toEqual(given.languages);
  const others = sent.filter(({ path }) => !path.endsWith(".pack"));
  const bytes = others.reduce((sum, file) => sum + file.bytes, 0);
  console.log(`${given.languages}: ${bytes} bytes in ${others.length} files beside the packs`);
  expect(bytes).toBeLessThanOrEqual(1_000_000);
});

it("gives Node's score with every scorer, and keeps its state in the address", async () => {
  const { page } = await open();
  const first = await shownScore(page);
  const [a, b] = ["El perro & el gato #1 duermen", "The dog is asleep with the cat"];
  await page.getByLabel("First text").fill(a);
  await page.getByLabel("Second text").fill(b);
  const typed = await shownScore(page);
  await page.reload();
  expect(await shownScore(page)).toBe(typed);
  expect(await page.getByLabel("First text").inputValue()).toBe(a);
  await page.goBack();
  await expect.poll(() => shownScore(page), { timeout: 20_000 }).toBe(first);
  await page.goForward();
  await expect.poll(() => shownScore(page), { timeout: 20_000 }).toBe(typed);

  for (const scorer of Object.keys(SCORERS)) {
    await page.getByLabel("Scorer").selectOption(scorer);
    const expected = await score(a, b, { scorer });
    expect(await shownScore(page), scorer).toBeCloseTo(expected.score ?? Number.NaN, 6);
  }
});

it("hints at a wrong language in place of a score, and downloads nothing within the menu", async () => {
  const { page, sent } = await open({ a: "我有3只猫", b: "I have 3 cats", from: "es" });
  expect(await settled(page).innerText()).toContain("seems to be in Chinese");
  expect(await page.locator("data").count()).toBe(0);
  await page.getByLabel("First text").fill("Der Hund schläft auf dem Sofa");
  expect(await settled(page).innerText()).toContain("seems to be in German");
  expect(await page.locator("data").count()).toBe(0);

  const before = sent.length;
  await page.getByRole("button", { name: "First language" }).press("Enter");
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowDown", { delay: 150 });
  expect(await page.locator(":focus").getAttribute("value")).toBe("sq");
  await page.keyboard.press("Escape");
  expect(sent).toHaveLength(before);

  await page.getByRole("button", { name: "Detect the languages" }).click();
  await shownScore(page);
  expect(await page.locator(".opener").first().innerText()).toBe("German (detected)");
  await page.getByLabel("First text").fill("Boeing تبني مصنعًا جديدًا في العاصمة");
  await shownScore(page);
  expect(await page.getByLabel("First text").getAttribute("dir")).toBe("rtl");
});

it("draws Node's links, and turns the space by keys and by dragging", async () => {
  const [source, target] = ["El perro come pan", "Bread feeds a dog"];
  const { page } = await open({ a: source, b: target, from: "es", to: "en" });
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

it("keeps the labels of a crowded space apart, and the heat map legible in both themes", async () => {
  const text =
    "the red green blue black white dog cat horse cow sleeps eats runs on Monday or Friday";
  const { page } = await open({ a: text, b: text, from: "en", to: "en" });
  await shownScore(page);
  const clashes = await page.locator("[role=application] text").evaluateAll((labels) => {
    const boxes = labels.map((label) => label.getBoundingClientRect());
    return boxes.map(
      (a) =>
        boxes.filter(
          (b) =>
            a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
        ).length,
    );
  });
  expect(clashes.length).toBeGreaterThan(20);
  expect(Math.max(...clashes)).toBe(0);

  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.locator(colorScheme === "dark" ? "html.dark" : "html:not(.dark)").waitFor();
    const contrasts = await page.locator("td.cell").evaluateAll((cells) => {
      const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
      /** As WCAG defines it, with the 0.05 of its ratio. */
      function luminance(fillStyle: string): number {
        Object.assign(canvas ?? {}, { fillStyle });
        canvas?.fillRect(0, 0, 1, 1);
        const [red, green, blue] = [...(canvas?.getImageData(0, 0, 1, 1).data ?? [])]
          .map((byte) => byte / 255)
          .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      }
      return cells.map((cell) => {
        const { color, backgroundColor } = getComputedStyle(cell);
        const ratio = luminance(color) / luminance(backgroundColor);
        return Math.max(ratio, 1 / ratio);
      });
    });
    expect(contrasts).toHaveLength(17 * 17);
    expect(Math.min(...contrasts), colorScheme).toBeGreaterThanOrEqual(4.5);
  }
});

it("shows progress, tries a failed download again, and drops stale answers", async () => {
  const { page } = await open();
  await shownScore(page);
  await page.context().route(
    "**/fr*.pack",
    async (route) => {
      await page.getByRole("progressbar", { name: "Loading French" }).waitFor();
      await route.fulfill({ body: "A captive portal's page" });
    },
    { times: 1 },
  );
  await page.getByLabel("First text").fill("Le chat noir dort près de la fenêtre");
  expect(await settled(page).innerText()).toContain("French pack could not be downloaded");
  await page.getByRole("button", { name: "Try again" }).press("Enter");
  const expected = await shownScore(page);
  expect(expected).toBeGreaterThan(0.5);
  expect(await page.getByRole("progressbar").count()).toBe(0);

  // A question that is still waiting for its pack must neither block nor replace a later one.
  const stalled = new Promise<Route>((resolve) => page.context().route("**/fi*.pack", resolve));
  await choose(page, "Finnish");
  const download = await stalled;
  await choose(page, "French");
  expect(await shownScore(page)).toBe(expected);
  await download.fulfill({ body: "Too late" });
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  expect(await shownScore(page)).toBe(expected);
});

it("says why a pair has no score, keeps markup as text, and fits a phone", async () => {
  const { page } = await open({ from: "es", scorer: "gromov", a: "gato" }, 360);
  async function statusFor(text: string): Promise<string> {
    await page.getByLabel("First text").fill(text);
    return settled(page).innerText();
  }
  await page.getByText("at least two different known words").waitFor();
  await page.getByLabel("Scorer").selectOption("meaning");
  expect(await statusFor("¡…!")).toContain("There is no word in the first text");
  expect(await statusFor("1234567 7654321 99")).toContain("is in the Spanish pack");
  expect(await statusFor("gato ".repeat(4001))).toContain("at most 4000");
  await statusFor(`<img src=x> {{ 1 + 1 }} ${"larga".repeat(30)} ${"el gato ".repeat(20)}`);
  expect(await page.locator(".playground img").count()).toBe(0);
  expect(await page.getByRole("rowheader").first().innerText()).toBe("img");
  expect(await page.getByText("first 30 words").count()).toBe(1);
  expect(await overflowOf(page)).toBeLessThanOrEqual(0);
});
