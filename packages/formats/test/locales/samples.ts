import { expect } from "vitest";
import { type LocaleOptions, readLocale } from "../../src/index.js";
import { type Content, sourceOf } from "../sources.js";

export const named = (name: string, content: Content) => ({ ...sourceOf(content), name });

export const read = (name: string, content: Content, options?: LocaleOptions) =>
  readLocale(named(name, content), options);

/** A file's texts by their keys. */
export async function textsOf(name: string, content: Content, options?: LocaleOptions) {
  const { entries } = await read(name, content, options);
  return Object.fromEntries(entries.map(({ key, text }) => [key, text]));
}

/** What is left of a file without some keys. */
export async function without(name: string, content: string, ...keys: string[]) {
  const { keep } = await read(name, content);
  return Buffer.from(keep(({ key }) => !keys.includes(key))).toString();
}

export const brokenAt = (line: number, message: RegExp) => ({
  code: "CLSTS_INVALID_TRANSLATIONS",
  line,
  message: expect.stringMatching(message),
});

export const resources = (body: string) => `<resources>\n${body}\n</resources>`;

/** A property list's dictionary, a member a line. */
export function dictionary(members: object): string {
  const lines = Object.entries(members).map(
    ([key, value]) =>
      `<key>${key}</key>${typeof value === "string" ? `<string>${value}</string>` : dictionary(value)}\n`,
  );
  return `<dict>\n${lines.join("")}</dict>`;
}

export const variable = (forms: object) => ({
  NSStringFormatSpecTypeKey: "NSStringPluralRuleType",
  NSStringFormatValueTypeKey: "d",
  ...forms,
});
