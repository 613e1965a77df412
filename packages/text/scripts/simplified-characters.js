// Writes src/rules/simplified-characters.ts from a folder of OpenCC's dictionaries:
//   node scripts/simplified-characters.js path/to/OpenCC/data/dictionary
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const COMMON = /^[\u4e00-\u9fff]$/;
const LINE_LENGTH = 46;

/**
 * The pairs of a character and its first conversion, where both are in the main block of Han.
 * @param {string} name
 */
function read(name) {
  return readFileSync(join(process.argv[2], `${name}.txt`), "utf8")
    .split("\n")
    .map((line) => line.split(/\s/).slice(0, 2))
    .filter(([from, to]) => from !== to && COMMON.test(from) && COMMON.test(to));
}

// Taiwan writes the particle 着 as 著, and has its own "you" for women and "it" for animals.
const simplified = new Map(Object.entries({ 著: "着", 妳: "你", 牠: "它" }));
for (const [from, to] of read("TSCharacters")) simplified.set(from, to);
// A regional variant counts only if it is not itself a simplified character.
const targets = new Set(simplified.values());
for (const [standard, variant] of [...read("TWVariants"), ...read("HKVariants")]) {
  if (simplified.has(variant) || targets.has(variant) || !simplified.has(standard)) continue;
  simplified.set(variant, standard);
}

/**
 * Follows a chain of conversions to its end, so that folding twice changes nothing more.
 * @param {string} character
 * @returns {string}
 */
function last(character) {
  const next = simplified.get(character);
  return next === undefined ? character : last(next);
}

/** @param {string[]} characters */
function literal(characters) {
  const lines = characters.join("").match(new RegExp(`.{1,${LINE_LENGTH}}`, "g")) ?? [];
  return lines.map((line) => `  "${line}"`).join(" +\n");
}

const traditional = [...simplified.keys()].sort();
writeFileSync(
  new URL("../src/rules/simplified-characters.ts", import.meta.url),
  `// Written by scripts/simplified-characters.js from the dictionaries of Open Chinese Convert 1.4.2
// (https://github.com/BYVoid/OpenCC), by Carbo Kuo and contributors, under the Apache License 2.0.

export const TRADITIONAL =
${literal(traditional)};

export const SIMPLIFIED =
${literal(traditional.map(last))};
`,
);
