// The three demonstrations give what Node gives, in each browser.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { checkProject, createIndex, score } from "../dist/lib/node.js";
import { sampleFiles } from "../docs/.vitepress/playground/check/sample.js";
import { EXAMPLES } from "../docs/.vitepress/playground/compare/examples.js";
import { ENTRIES, QUESTIONS } from "../docs/.vitepress/playground/search/help-centre.js";
import { temporaryFolder } from "../test/folder.js";
import { BROWSERS, overflowOf, settled, visitorIn } from "./site-visitor.js";

/** A word of the right answer to each example question. */
const ANSWERS = ["tarjeta", "バッテリー", "كلب", "stolen", "password", "estudiantes"];

async function findingsInNode(folder: string) {
  const { reports } = await checkProject(folder);
  return reports.map(({ severity, problem, id, reason }) => [
    `${severity}: ${problem}`,
    id,
    reason,
  ]);
}

async function shownFindings(page: Page) {
  await settled(page).locator(".totals").waitFor();
  return page
    .locator(".playground article")
    .evaluateAll((cards) =>
      cards.map((card) =>
        [...card.querySelectorAll(".problem, .id, .reason")].map((part) =>
          part.textContent?.trim(),
        ),
      ),
    );
}

describe.each(BROWSERS)("in %s", (browser) => {
  const visit = visitorIn(browser);

  it("compares each example as Node does, and marks its differences", async () => {
    const { page } = await visit("/playground.html");
    for (const { title, a, b } of EXAMPLES) {
      await page.getByRole("button", { name: title }).click();
      const expected = await score(a, b, { explain: true });
      const shown = await settled(page).locator("data").getAttribute("value");
      // Engines may differ in the last bits of Math.log.
      expect(Number(shown), title).toBeCloseTo(expected.score ?? Number.NaN, 6);
      const read = page.locator("textarea").evaluateAll((all) => all.map(({ lang }) => lang));
      expect(await read).toEqual(expected.languages);
      expect(await page.locator("mark").allTextContents()).toEqual(
        (["source", "target"] as const).flatMap((side) =>
          (expected.differences ?? []).flatMap((difference) => difference[side]?.text ?? []),
        ),
      );
    }
  });

  it("finds Node's paragraph for each question, and marks Node's words", async () => {
    const { page, packs } = await visit("/try-search.html", 360);
    expect(packs()).toEqual([]);
    const index = await createIndex(ENTRIES);
    for (const [at, question] of QUESTIONS.entries()) {
      await page.getByLabel("Your question").fill(question);
      await page.getByLabel("Your question").press("Enter");
      const [best] = await index.search(question, { top: 3, explain: true });
      const passage = settled(page).locator(".passage");
      expect(await passage.textContent()).toBe(best.text);
      expect(best.text).toContain(ANSWERS[at]);
      expect(Number(await passage.getAttribute("data-score"))).toBeCloseTo(best.score, 5);
      const words = new Map(best.links?.map(({ target }) => [target.start, target.text]));
      expect(await passage.locator("mark").allTextContents()).toEqual([...words.values()]);
    }
    expect(await overflowOf(page)).toBeLessThanOrEqual(0);
  });

  it("reports what Node does of the sample, and of files that are chosen or dropped", async () => {
    const { page } = await visit("/try-check.html", 360);
    const sample = temporaryFolder({});
    for (const file of sampleFiles()) writeFileSync(join(sample, file.name), await file.text());
    await page.getByRole("button", { name: "Try a sample" }).press("Enter");
    const expected = await findingsInNode(sample);
    expect(expected).toHaveLength(5);
    expect(await shownFindings(page)).toEqual(expected);

    const files = {
      "en.yml": "save: Save %{count} files in the folder\nhello: <img src=x> Good morning to all\n",
      "es.yml":
        "save: Guardar los archivos en la carpeta\nhello: <b>{{ 1 + 1 }} Buenos días\nold: Adiós\n",
    };
    const folder = temporaryFolder(files);
    await page.locator("input[type=file]").first().setInputFiles(join(folder, "en.yml"));
    const drop = (name: string, text: string) =>
      page.locator(".slot.side-1").evaluate(
        (slot, [name, text]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], name));
          slot.dispatchEvent(new DragEvent("drop", { dataTransfer }));
        },
        [name, text],
      );
    await drop("es.yml", files["es.yml"]);
    expect(await shownFindings(page)).toEqual(await findingsInNode(folder));
    expect(await page.locator(".playground :is(img, b)").count()).toBe(0);
    expect(await overflowOf(page)).toBeLessThanOrEqual(0);

    await drop("es.json", '{ "save": ');
    expect(await settled(page).innerText()).toContain("es.json, line 1");
  });
});
