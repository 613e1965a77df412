// Usage: npm start -- [FOLDER] [--report FILE.html]
import { writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { checkProject, formatCheck } from "@clsts/project";

const EXIT = { passed: 0, failed: 1, notChecked: 2 };

async function run(): Promise<number> {
  const { values, positionals } = parseArgs({
    options: { report: { type: "string" } },
    allowPositionals: true,
  });
  const check = await checkProject(positionals[0] ?? "locales", { onWarning: console.warn });
  process.stdout.write(formatCheck(check, "text"));
  if (values.report !== undefined) await writeFile(values.report, formatCheck(check, "html"));
  return check.passed ? EXIT.passed : EXIT.failed;
}

// An uncaught error would exit with 1, as a failed check does.
process.exitCode = await run().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  return EXIT.notChecked;
});
