import { execSync } from "node:child_process";
import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { clsts } from "../test/command.js";
import { temporaryFolder } from "../test/folder.js";

const MARKUP = '<img src=x onerror="document.title=1"></script>';

const catalogue = (text: (at: number) => string) =>
  JSON.stringify(
    Object.fromEntries(Array.from({ length: 2000 }, (_, at) => [`key${at}`, text(at)])),
  );

it("the check's page filters thousands of findings, and keeps their text as text", async () => {
  const cwd = temporaryFolder({
    "en.json": catalogue((at) => (at === 0 ? "Open https://gnu.org/a" : "Name:")),
    "ar.json": catalogue((at) => (at === 0 ? "Boeing افتح https://gnu.org/b" : "الاسم:")),
    "de.json": catalogue((at) => (at === 0 ? MARKUP : "Name")),
  });
  const { stdout } = clsts(["check", ".", "--format", "html"], { cwd });
  const executablePath = process.env.CHROMIUM ?? String(execSync("command -v chromium")).trim();
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.setContent(stdout);
  const shown = page.locator("article:not([hidden])");

  expect(await page.locator("img").count()).toBe(0);
  expect(await page.locator("main").textContent()).toContain(MARKUP);
  expect(await shown.count()).toBe(300);
  await page.click("button");
  expect(await shown.count()).toBe(600);

  await page.selectOption("[name=problem]", "punctuation");
  expect(await page.locator("output").textContent()).toBe("1,999 findings");
  await page.selectOption("[name=problem]", "url");
  await page.selectOption("[name=language]", "ar");
  expect(await shown.locator("mark").allTextContents()).toEqual([
    "https://gnu.org/a",
    "https://gnu.org/b",
  ]);
  expect(await shown.locator("p[lang=ar]").getAttribute("dir")).toBe("rtl");
  await page.selectOption("[name=severity]", "error");
  expect(await shown.count()).toBe(0);
});
