// The configuration is JSON and nothing else, so that checking a project never runs its code.
import { dirname, relative, resolve, sep } from "node:path";
import { PROBLEMS, type Problem, type Severity } from "@clsts/check";
import { inputError } from "@clsts/errors";
import { decodeText } from "@clsts/formats/internal";
import { openSource } from "@clsts/formats/node";
import { primaryLanguage } from "@clsts/text/internal";
import ignore from "ignore";
import { standardTag, tagOf } from "../discovery/tags.js";
import { isFile } from "../discovery/walk.js";
import { foldersUpFrom } from "../history/git.js";

const FILE_NAME = "clsts.config.json";
const LEVELS = ["error", "warning", "off"] as const;

export type Level = Severity | "off";
type Levels = Partial<Record<Problem, Level>>;

interface Settings {
  from?: string;
  exclude?: string[];
  severity?: Levels;
  overrides?: { files?: string[]; languages?: string[]; severity?: Levels }[];
  ignore?: string;
  glossary?: string;
  strict?: boolean;
}

export interface Configuration extends Pick<Settings, "from" | "ignore" | "glossary" | "strict"> {
  path?: string;
  isExcluded(file: string): boolean;
  /** The levels that it sets for one language of one file. */
  levelsFor(file: string, language: string): Levels;
}

/** Says what is wrong with a value, which is called `name`. */
type Validator = (value: unknown, name: string) => string | undefined;

const expect =
  (wanted: string, test: (value: unknown) => boolean): Validator =>
  (value, name) =>
    test(value) ? undefined : `${name} has to be ${wanted}.`;

const listOf =
  (item: Validator): Validator =>
  (value, name) =>
    Array.isArray(value)
      ? value.map((each, at) => item(each, `${name}[${at}]`)).find(Boolean)
      : `${name} has to be a list.`;

const objectOf =
  (fields: Record<string, Validator>): Validator =>
  (value, name) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) {
      return `${name || "It"} has to be an object.`;
    }
    const faults = Object.entries(value).map(([key, each]) => {
      const path = name ? `${name}.${key}` : key;
      if (Object.hasOwn(fields, key)) return fields[key](each, path);
      return `There is no setting "${path}". Choose from ${Object.keys(fields).join(", ")}.`;
    });
    return faults.find(Boolean);
  };

const text = expect("a string", (value) => typeof value === "string");
const tag = expect("a language tag", (value) => typeof value === "string" && !!tagOf(value));
const level = expect('"error", "warning" or "off"', (value) =>
  LEVELS.some((each) => each === value),
);
const severity = objectOf(Object.fromEntries(PROBLEMS.map((problem) => [problem, level])));
const validate = objectOf({
  from: tag,
  exclude: listOf(text),
  severity,
  overrides: listOf(objectOf({ files: listOf(text), languages: listOf(tag), severity })),
  ignore: text,
  glossary: text,
  strict: expect("true or false", (value) => typeof value === "boolean"),
} satisfies Record<keyof Settings, Validator>);

/**
 * Reads the given file, or else the nearest `clsts.config.json` in or above a folder.
 *
 * @throws `CLSTS_INVALID_CONFIGURATION`.
 */
export async function readConfiguration(folder: string, given?: string): Promise<Configuration> {
  const path =
    given ??
    foldersUpFrom(folder)
      .map((each) => resolve(each, FILE_NAME))
      .find(isFile);
  const settings = path === undefined ? {} : await readSettings(path);
  const base = dirname(path ?? ".");
  const matcher = (patterns: string[]) => {
    const rules = ignore({ ignorecase: false, allowRelativePaths: true });
    rules.add(patterns.map((pattern) => pattern.replace(/^(!?)\.\//, "$1/")));
    return (file: string) => rules.ignores(relative(base, file).replaceAll(sep, "/"));
  };
  const overrides = (settings.overrides ?? []).map(({ files, languages, severity }) => ({
    hasFile: files && matcher(files),
    languages: languages?.map(standardTag),
    severity,
  }));
  return {
    path,
    from: settings.from,
    strict: settings.strict,
    ignore: settings.ignore && resolve(base, settings.ignore),
    glossary: settings.glossary && resolve(base, settings.glossary),
    isExcluded: matcher(settings.exclude ?? []),
    levelsFor(file, language) {
      const isMeant = (each: string) => each === language || each === primaryLanguage(language);
      const matching = overrides.filter(
        ({ hasFile, languages }) => (hasFile?.(file) ?? true) && (languages?.some(isMeant) ?? true),
      );
      return Object.assign({}, settings.severity, ...matching.map((each) => each.severity));
    },
  };
}

async function readSettings(path: string): Promise<Settings> {
  const refusal = (fault: string) => inputError("CLSTS_INVALID_CONFIGURATION", `${path}: ${fault}`);
  let json = "";
  for await (const piece of decodeText(openSource(path), {})) json += piece;
  let settings: Settings;
  try {
    settings = JSON.parse(json);
  } catch (error) {
    throw refusal(`This is not valid JSON. ${Object(error).message}.`);
  }
  const fault = validate(settings, "");
  if (fault) throw refusal(fault);
  return settings;
}
