import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Contest, Output, Setting } from "../harness/benchmark.js";
import { ALLOWING_FINDINGS } from "../harness/shell.js";
import { whole } from "../markdown/tables.js";
import { pythonScript } from "../peers/python.js";

const LINGUAL = "@lingual/i18n-check@0.9.5";
const TOOLKIT = "translate-toolkit==3.20.6";
const NAMES = { ours: "clsts check", lingual: "@lingual/i18n-check" };

/** Installs a peer into a folder of the cache, unless it is there. */
function provide(cache: string, peer: string, install: (folder: string) => string[]): string {
  const folder = join(cache, peer.replace(/^@/, "").replace(/==|[@/]/g, "-"));
  const [program, ...args] = install(folder);
  if (!existsSync(folder)) execFileSync(program, [...args, peer]);
  return folder;
}

/** The number of findings of each kind. */
function findingsOf({ stdout }: Output, contender: string): Map<string, number> {
  const counts = new Map<string, number>();
  const add = (kind: string, count = 1) => counts.set(kind, (counts.get(kind) ?? 0) + count);
  let section = "";
  for (const line of stdout.split("\n").filter(Boolean)) {
    if (contender === NAMES.ours) add(JSON.parse(line).problem);
    else if (contender === NAMES.lingual) {
      section = /Found (\w+) keys/.exec(line)?.[1] ?? section;
      const total = /\.json\s*│\s*(\d+)/.exec(line)?.[1];
      if (total) add(section, Number(total));
    } else add(line);
  }
  return counts;
}

/** Excalidraw's locales. pofilter reads no JSON, so it gets them as PO, converted beforehand. */
export default async function locales(setting: Setting): Promise<Contest[]> {
  const { data, scratch, cache, python, clsts } = setting;
  const folder = join(data, "locales/excalidraw");
  const languages = readdirSync(folder).filter((name) => !/^(?:en|percentages)\./.test(name));
  const lingual = provide(cache, LINGUAL, (at) => ["npm", "install", "--silent", "--prefix", at]);
  const toolkit = provide(cache, TOOLKIT, (at) => [python, "-m", "pip", "install", "-q", "-t", at]);
  const environment = { PYTHONPATH: toolkit };
  const [script, converted] = [pythonScript("locales.py"), join(scratch, "po")];
  mkdirSync(converted);
  execFileSync(python, [script, "convert", folder, converted, ...languages], {
    env: { ...process.env, ...environment },
  });
  const node = [...ALLOWING_FINDINGS, process.execPath];
  return [
    {
      title: `Excalidraw's ${languages.length} translations`,
      contenders: [
        { name: NAMES.ours, command: [...node, clsts, "check", folder, "--format", "jsonl"] },
        {
          name: NAMES.lingual,
          command: [
            ...ALLOWING_FINDINGS,
            join(lingual, "node_modules/.bin/i18n-check"),
            ...["--locales", folder, "--source", "en", "--format", "i18next"],
            ...["--reporter", "summary", "--exclude", join(folder, "percentages.json")],
          ],
        },
        {
          name: "pofilter",
          command: [python, script, "filter", converted],
          environment,
          once: true,
        },
      ],
      columns: [
        {
          name: "Findings",
          of: (output, _, contender) =>
            [...findingsOf(output, contender)]
              .sort((a, b) => b[1] - a[1])
              .map(([kind, count]) => `${kind} ${whole(count)}`)
              .join(", "),
        },
      ],
    },
  ];
}
