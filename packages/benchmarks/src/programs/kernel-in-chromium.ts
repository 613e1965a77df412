// Usage: kernel-in-chromium.ts CHROMIUM BUNDLE KERNEL VECTORS SIZE
// Runs the bundle of time-kernel.ts in a blank page. Playwright cannot be bundled, so tsx runs this.
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

const [executablePath, bundle, kernel, file, size] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
try {
  const page = await browser.newPage();
  const module = JSON.stringify(`data:text/javascript;base64,${readFileSync(bundle, "base64")}`);
  const args = JSON.stringify([kernel, readFileSync(file, "base64"), Number(size)]);
  const timing = await page.evaluate(`import(${module}).then((m) => m.timeKernel(...${args}))`);
  console.log(JSON.stringify(timing));
} finally {
  await browser.close();
}
