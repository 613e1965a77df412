import { readFileSync } from "node:fs";
import { parsePack, VectorTable, writePack } from "@clsts/vectors";
import { describe, expect, it } from "vitest";
import { findOpposites } from "../src/differences/opposites/opposites.js";
import { opposition } from "../src/differences/opposites/polarity.js";
import { CONSTANT, LAYERS, OFFSET } from "../src/differences/opposites/weights.js";
import { createEncoder, createTableEncoder, differences, meaning } from "../src/index.js";
import { link } from "../src/pairing/linked-pair.js";

const encoders = new Map();
const packOf = (tag) =>
  parsePack(readFileSync(new URL(`../../lang-${tag}/${tag}.pack`, import.meta.url)));

/** Encodes "de: Ein Text" with that language's shipped pack. A text with no tag is English. */
function read(tagged) {
  const [, language = "en", text] = /^(?:([a-z]{2,3}): )?(.*)$/.exec(tagged) ?? [];
  if (!encoders.has(language)) encoders.set(language, createEncoder(packOf(language)));
  return encoders.get(language).encode([text])[0];
}

function opposites(source, target) {
  return differences(source, target)
    .filter(({ kind }) => kind === "opposite")
    .map((found) => [found.source?.text, found.target?.text]);
}

describe("opposites", () => {
  it.each([
    ["Enable notifications", "de: Benachrichtigungen deaktivieren", "Enable", "deaktivieren"],
    ["Enable notifications", "ja: 通知を無効にする", "Enable", "無効"],
    ["Enable notifications", "zh: 禁用通知", "Enable", "禁用"],
    ["Enable notifications", "Disable notifications", "Enable", "Disable"],
    ["Show password", "fr: Masquer le mot de passe", "Show", "Masquer"],
    ["Lock screen", "es: Desbloquear pantalla", "Lock", "Desbloquear"],
    ["Upload file", "de: Datei herunterladen", "Upload", "herunterladen"],
    ["The door is open", "hi: दरवाज़ा बंद है", "open", "बंद"],
    ["de: Nächste Seite", "es: Página anterior", "Nächste", "anterior"],
    ["Connected", "Disconnected", "Connected", "Disconnected"],
    ["Turn on the light", "es: Apagar la luz", "Turn on", "Apagar"],
    ["Turn the alarm on", "Turn the alarm off", "Turn the alarm on", "Turn the alarm off"],
    ["Log in", "Log out", "Log in", "Log out"],
    ["Zoom in", "de: Verkleinern", "Zoom in", "Verkleinern"],
    ["Subscribe", "Unsubscribe", "Subscribe", "Unsubscribe"],
    ["He has hypertension", "He has hypotension", "hypertension", "hypotension"],
    ["The file is encrypted", "de: Die Datei ist entschlüsselt", "encrypted", "entschlüsselt"],
    ["Log in", "de: Abmelden", "Log in", "Abmelden"],
    ["Log in", "sv: Logga ut", "Log in", "Logga ut"],
    ["Turn on the light", "nl: Zet het licht uit", "Turn on", "Zet het licht uit"],
    ["de: Schalte es ein", "de: Schalte es aus", "Schalte es ein", "Schalte es aus"],
  ])("are found in either order between %s and %s", (source, target, word, opposite) => {
    expect(opposites(read(source), read(target))).toEqual([[word, opposite]]);
    expect(opposites(read(target), read(source))).toEqual([[opposite, word]]);
  });

  it.each([
    ["Enable notifications", "de: Benachrichtigungen aktivieren"],
    ["Show or hide the toolbar", "fr: Masquer ou afficher la barre d'outils"],
    ["Turn off the light", "es: Apagar la luz"],
    ["Turn off the light", "de: Schalte das Licht aus"],
    ["Turn on the light", "de: Schalte das Licht ein"],
    ["Turn off a light", "de: Schalte ein Licht aus"],
    ["Private video", "ja: 非公開の動画"],
    ["Unlock all", "sv: Lås upp alla"],
    ["Enter a valid URL", "fr: Entrer une URL valide"],
    ["We won despite the rain", "We won in spite of the rain"],
    ["Log out", "de: Abmelden"],
    ["Zoom out", "fr: Zoom arrière"],
    ["Zoom in and zoom out", "de: Vergrößern und verkleinern"],
    ["Turn on the fan and turn off the heating", "Turn on the fan and turn off the heating"],
    ["The dog sleeps", "es: El gato duerme"],
  ])("are not found between %s and %s", (source, target) => {
    expect(findOpposites(link(read(source), read(target)))).toEqual([]);
  });

  it("take a short text's score at least 0.25 under its translation's", () => {
    const score = (text) => meaning.score(read("Enable notifications"), read(text)) ?? Number.NaN;
    expect(score("de: Benachrichtigungen deaktivieren")).toBeLessThan(
      score("de: Benachrichtigungen aktivieren") - 0.25,
    );
  });
});

describe("a user's own vectors", () => {
  const english = packOf("en");
  // The first words of a table count as articles, so others come before the Welsh ones.
  const words = [...Array.from({ length: 500 }, (_, row) => `w${row}`), "agor", "cau", "ffenestr"];
  const meanings = { agor: "open", cau: "close", ffenestr: "window" };
  const rows = words.map((word, row) =>
    english.vectorAt(word in meanings ? english.indexOf(meanings[word]) : row),
  );
  const tableOf = (columns) => {
    const data = Float32Array.from(rows.flatMap((row) => [...row.subarray(0, columns)]));
    return new VectorTable(words, { rows: words.length, columns, data });
  };
  const found = (encoder) => {
    const [source, target] = encoder.encode(["agor ffenestr", "cau ffenestr"]);
    return opposites(source, target);
  };

  it("have opposites in a pack that is fitted into the shipped space", () => {
    const options = { language: "cy", space: english.space, licence: "CC0-1.0", sources: [] };
    const pack = parsePack(writePack(tableOf(128), options));
    expect(found(createEncoder(pack))).toEqual([["agor", "cau"]]);
  });

  it("have none in another space, or with other dimensions", () => {
    expect(found(createTableEncoder(tableOf(128), { space: "mine" }))).toEqual([]);
    expect(found(createTableEncoder(tableOf(100), { space: english.space }))).toEqual([]);
  });
});

it("two words' opposition is what two plain matrix products give", () => {
  const multiply = (inputs, { width, scale, cells }) => {
    const weights = Int8Array.from(Buffer.from(cells, "base64"));
    return Array.from({ length: width }, (_, column) =>
      inputs.reduce((sum, input, row) => sum + input * weights[row * width + column] * scale, 0),
    );
  };
  const run = ({ vector }) => {
    const hidden = multiply([...vector, CONSTANT], LAYERS[0]).map((sum) => Math.max(sum, 0));
    return multiply(hidden, LAYERS[1]);
  };
  const [source, target] = [read("quick dark enable close"), read("slow light increase open")];
  const { sourceEntries, targetEntries } = link(source, target);
  for (const [at, word] of source.words.entries()) {
    const [ours, theirs] = [run(word), run(target.words[at])];
    const sign = (axis) => (axis < ours.length / 2 ? 1 : -1);
    const odds = ours.reduce((sum, own, axis) => sum + sign(axis) * own * theirs[axis], OFFSET);
    expect(opposition(sourceEntries[at], targetEntries[at])).toBeCloseTo(odds, 2);
  }
});
