import { execSync } from "node:child_process";
import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { clsts } from "../test/command.js";
import { temporaryFolder } from "../test/folder.js";

it("the alignment page lights a word's translation on hover and from the keyboard", async () => {
  const cwd = temporaryFolder({
    "es.txt": "El gato negro duerme.",
    "en.txt": "The black cat sleeps.",
  });
  const flags = ["--from", "es", "--to", "en", "--format", "html"];
  const { stdout } = clsts(["align", "es.txt", "en.txt", ...flags], { cwd });
  const executablePath = process.env.CHROMIUM ?? String(execSync("command -v chromium")).trim();
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.setContent(stdout);

  for (const key of ["Tab", "ArrowRight"]) await page.keyboard.press(key);
  expect(await page.locator(".lit").allTextContents()).toEqual(["gato", "cat"]);
  await page.getByText("black", { exact: true }).hover();
  expect(await page.locator(".lit").allTextContents()).toEqual(["negro", "black"]);
});
