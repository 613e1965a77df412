// Usage: npm run api [-- --update]
// Compares the public interface with its reports in api/reports, or writes them anew.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { reportCommandLine } from "./command-line.js";
import { reportErrorCodes } from "./error-codes.js";
import { reportLibraries } from "./libraries.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = join(root, "api/reports");
const { update } = parseArgs({ options: { update: { type: "boolean" } } }).values;

const reports = reportLibraries(root)
  .set("command-line.md", await reportCommandLine())
  .set("error-codes.md", reportErrorCodes(root));

if (update) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const [name, report] of reports) writeFileSync(join(folder, name), report);
}

const faults = [...new Set([...reports.keys(), ...readdirSync(folder)])].flatMap(faultsOf);
console.log(faults.join("\n") || `The interface matches its ${reports.size} reports.`);
process.exitCode = faults.length > 0 ? 1 : 0;

function faultsOf(name: string): string[] {
  const path = join(folder, name);
  const report = reports.get(name);
  if (report?.includes("/internal'")) return [`${name}: a public signature has an internal type.`];
  if (existsSync(path) && readFileSync(path, "utf8") === report) return [];
  return [`${name} is out of date. Run "npm run api -- --update", and read the change.`];
}
