import fc from "fast-check";
import { expect, it } from "vitest";
import { judgeBothWays } from "./twins.js";

/** Each row says about the same in English, German, French and Turkish. */
const PHRASES = [
  "the dog|der Hund|le chien|köpek",
  "the children|die Kinder|les enfants|çocuklar",
  "drinks coffee|trinkt Kaffee|boit du café|kahve içiyor",
  "in the garden|im Garten|dans le jardin|bahçede",
  "the door is|die Tür ist|la porte est|kapı",
  "Berlin|Berlin|Berlin|Berlin",
  "not|nicht|ne pas|değil",
  "never|nie|jamais|asla",
  "no|kein|aucun|yok",
  "without|ohne|sans|olmadan",
  "not only|nicht nur|non seulement|sadece değil",
  "isn't it?|oder nicht?|n'est-ce pas?|değil mi?",
  "only|erst|seulement|yalnızca",
  "don't do it again|tu das nicht|ne le fais plus|bunu yapma",
  "out of stock|ausverkauft|en rupture|tükendi",
  "unsafe|unsicher|incertain|güvensiz",
  "safe|sicher|certain|güvenli",
  "non-refundable|nicht erstattbar|non remboursable|iadesiz",
  "impossible|unmöglich|impossible|imkansız",
  "possible|möglich|possible|mümkün",
  "open|offen|ouverte|açık",
  "closed|geschlossen|fermée|kapalı",
  "hot|heiß|chaud|sıcak",
  "cold|kalt|froid|soğuk",
  "import|Import|importation|ithalat",
  "export|Export|exportation|ihracat",
  "install|installieren|installer|yükle",
  "uninstall|deinstallieren|désinstaller|kaldır",
  "turn off|schalte aus|éteindre|kapat",
  "a dog|ein Hund|un chien|bir köpek",
  "one hour|eine Stunde|une heure|bir saat",
  "two dogs|zwei Hunde|deux chiens|iki köpek",
  "two cats|zwei Katzen|deux chats|iki kedi",
  "three cats|drei Katzen|trois chats|üç kedi",
  "twenty-one|einundzwanzig|vingt et un|yirmi bir",
  "5 km|5 km|5 km|5 km",
  "5 miles|5 Meilen|5 milles|5 mil",
  "2.5 million|2,5 Millionen|2,5 millions|2,5 milyon",
  "1,000 days|1.000 Tage|1 000 jours|1.000 gün",
  "20%|20 Prozent|20 %|%20",
  "$20|20 €|20 £|20 ₺",
  "-5|−5|5|-5",
  "July 7|7. Juli|7 juillet|7 Temmuz",
  "June 7|7. Juni|7 juin|7 Haziran",
  "9 pm|21 Uhr|9 h 30|21:00",
  ",|,|,|,",
  "-|–|-|-",
  "(so)|(also)|« donc »|yani\n",
  "?|?|?|?",
].map((row) => row.split("|"));
const TAGS = ["en", "de", "fr", "tr"];

/** Translations in which a few phrases are dropped or changed. */
function pairsOf(from, to) {
  const phrase = fc.constantFrom(...PHRASES);
  const same = phrase.map((row) => [row, row]);
  const part = fc.oneof(
    { arbitrary: same, weight: 6 },
    fc.nat(PHRASES.length - 2).map((at) => [PHRASES[at], PHRASES[at + 1]]),
    fc.nat(PHRASES.length - 2).map((at) => [PHRASES[at + 1], PHRASES[at]]),
    fc.tuple(phrase, phrase),
    phrase.map((row) => [row, []]),
  );
  const pair = fc
    .array(part, { minLength: 1, maxLength: 14, size: "max" })
    .map((parts) =>
      [from, to].map((tag, side) =>
        ["so", ...parts.flatMap((each) => each[side][TAGS.indexOf(tag)] ?? [])].join(" "),
      ),
    );
  return fc.sample(fc.noBias(pair), { numRuns: 1500, seed: 1 });
}

it.each([
  ["de", "en"],
  ["en", "fr"],
  ["en", "tr"],
  ["en", "en"],
])("the kernels judge %s against %s as their twins do", (from, to) => {
  const { found, expected, decided } = judgeBothWays(from, to, pairsOf(from, to));
  for (const [at, verdict] of found.entries()) expect(verdict).toEqual(expected[at]);
  expect(decided).toBeGreaterThan(0.7 * found.length);
  const kinds = found.flatMap(({ appraisal }) => appraisal.denials.map(({ kind }) => kind));
  for (const kind of ["negation", "opposite"])
    expect(kinds.filter((each) => each === kind).length).toBeGreaterThan(20);
});

it.each([
  ["more negators than a kernel holds", "nicht, ".repeat(9), "not, not, dog"],
  [
    "more denials than a slot holds",
    "Hund nicht. Katze nie. Haus nicht. Auto nie. Baum nicht. Buch nie. Milch nicht.",
    "Dog. Cat. House. Car. Tree. Book. Milk.",
  ],
  ["more words than a sentence", "kein Hund ".repeat(65), "a dog"],
  ["a word that the kernels cannot look up", "kein 𐐀𐐁 Hund", "a dog"],
])("a pair with %s is left to the twins", (_, source, target) => {
  const { found, expected, decided } = judgeBothWays("de", "en", [[`${source} Hund`, target]]);
  expect(found).toEqual(expected);
  expect(decided).toBe(0);
});

it.each([
  ["a borrowed negator", "de", "Der Film heißt No Limits", "The film is called No Limits"],
  [
    "swapped numbers",
    "de",
    "Ich habe zwei Hunde und drei Katzen",
    "I have three dogs and two cats",
  ],
  ["close opposites", "de", "Die Datei ist entschlüsselt", "The file is encrypted"],
])("the kernels judge %s as their twins do", (_, from, ...pair) => {
  const { found, expected, decided } = judgeBothWays(from, "en", [pair]);
  expect(found).toEqual(expected);
  expect(decided).toBe(1);
});

it("judges sentences of the most words that a kernel takes", () => {
  const pair = [`${"Hund Katze ".repeat(63)}schläft nicht`, `${"dog cat ".repeat(63)}here sleeps`];
  const { found, expected, decided } = judgeBothWays("de", "en", [pair]);
  expect(found).toEqual(expected);
  expect(found[0].appraisal.denials).toMatchObject([{ source: { first: 127 } }]);
  expect(decided).toBe(1);
});
