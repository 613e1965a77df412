import { execSync } from "node:child_process";
import { chromium, type Locator } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { clsts } from "../test/command.js";
import { temporaryFolder } from "../test/folder.js";

/** The first sentence starts with a Latin name, which `dir="auto"` would go by. */
const ARABIC = [
  "Boeing تبني مصنعًا جديدًا للطائرات في العاصمة هذا العام.",
  "دمرت الأمطار الغزيرة الجسر فوق النهر في الشتاء الماضي.",
  "ينقل المزارعون الآن خضرواتهم إلى السوق بالقارب.",
  "يقول الأطباء إن الأطفال لن ينتظروا العلاج بعد الآن.",
].join(" ");
const ENGLISH = [
  "Boeing is building a new aircraft factory in the capital this year.",
  "Heavy rain destroyed the bridge over the river last winter.",
  "Farmers now carry their vegetables to the market by boat.",
  "Doctors say that children will no longer wait for treatment.",
].join(" ");

async function openReport(command: string, arabic: string) {
  const cwd = temporaryFolder({ "ar.txt": arabic, "en.txt": ENGLISH });
  const { stdout } = clsts([command, "ar.txt", "en.txt", "--format", "html"], { cwd });
  const executablePath = process.env.CHROMIUM ?? String(execSync("command -v chromium")).trim();
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.setContent(stdout);
  return page;
}

const leftOf = async (element: Locator) => (await element.boundingBox())?.x ?? Number.NaN;

it("the alignment page runs Arabic from the right, and the arrow keys follow it", async () => {
  const page = await openReport("align", ARABIC);
  const cell = page.locator("main p[lang=ar]").first();
  const [first, second] = [0, 1].map((word) => cell.locator("[data-word]").nth(word));
  expect(await leftOf(cell.locator("sup"))).toBeGreaterThan(await leftOf(first));
  expect(await leftOf(first)).toBeGreaterThan(await leftOf(second));

  for (const key of ["Tab", "ArrowLeft"]) await page.keyboard.press(key);
  expect(await page.locator(":focus").textContent()).toBe(await second.textContent());
});

it("the plagiarism report gives each cell and paragraph its own direction", async () => {
  const page = await openReport("plagiarism", `${ARABIC}\n\nWritten for a course.`);
  const directions = (selector: string) =>
    page.locator(selector).evaluateAll((all) => all.map((one) => getComputedStyle(one).direction));
  expect((await directions(".row [lang]")).slice(0, 2)).toEqual(["rtl", "ltr"]);
  expect(await directions(".document > div")).toEqual(["rtl", "ltr"]);
  expect(await page.locator("mark").textContent()).toBe(`[1]${ARABIC}`);
});
