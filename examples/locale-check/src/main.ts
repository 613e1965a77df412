// Usage: npm start -- [FOLDER] [--source LANGUAGE]
import { parseArgs } from "node:util";
import { escapeTerminal } from "@clsts/formats";
import { checkLocales } from "./check-locales.js";

const EXIT = { clean: 0, findings: 1, notChecked: 2 };

async function run(): Promise<number> {
  const { values, positionals } = parseArgs({
    options: { source: { type: "string", default: "en" } },
    allowPositionals: true,
  });
  if (positionals.length > 1) throw new Error("Give one folder of locale files.");

  let count = 0;
  for await (const report of checkLocales(positionals[0] ?? "locales", values.source)) {
    const { file, line, problem, key, reason } = report;
    console.log(escapeTerminal(`${file}:${line}: ${problem}: ${key}: ${reason}`));
    count++;
  }
  console.error(`${count} ${count === 1 ? "finding" : "findings"}.`);
  return count === 0 ? EXIT.clean : EXIT.findings;
}

// An uncaught error would exit with 1, as findings do.
process.exitCode = await run().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  return EXIT.notChecked;
});
