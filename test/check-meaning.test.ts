import { describe, expect, it } from "vitest";
import { checkEntries, Siblings } from "../packages/check/src/index.js";
import { encoderOf } from "../packages/languages/src/node/index.js";
import { check } from "../src/index.js";

const toEntries = (pairs: string[][]) => pairs.map(([source, target]) => ({ source, target }));

async function found(pairs: string[][], to = "de", from = "en") {
  const findings = await check(toEntries(pairs), { from, to });
  return findings
    .filter(({ severity }) => severity === "error")
    .map(({ problem, differences = [] }) =>
      [
        problem,
        ...differences.flatMap(({ kind, source, target }) => [kind, source?.text, target?.text]),
      ]
        .filter(Boolean)
        .join(" "),
    );
}

describe("a lone entry", () => {
  it.each([
    [
      "Do not turn off the pump while the tank is filling.",
      "Schalte die Pumpe aus, während sich der Tank füllt.",
      "contradicted negation not",
    ],
    [
      "Enable automatic watering for this garden",
      "Automatische Bewässerung für diesen Garten deaktivieren",
      "contradicted opposite Enable deaktivieren",
    ],
    [
      "<b>%s</b>: _Show the toolbar",
      "<b>%s</b>: Werkzeugleiste _ausblenden",
      "contradicted opposite Show ausblenden",
    ],
    [
      "The pump stops after 10 minutes",
      "Die Pumpe stoppt nach 10 Stunden",
      "contradicted unit minutes Stunden",
    ],
    ["%d minutes", "%d Stunden", "contradicted unit minutes Stunden"],
    ["Timeout in seconds", "Zeitlimit in Minuten", "contradicted unit seconds Minuten"],
    [
      "Delete this garden? All of its photos will be lost forever.",
      "Diesen Garten löschen?",
      "incomplete omission All of its photos will be lost forever",
    ],
    [
      "Share your garden plan with friends. Your address will be visible to everyone.",
      "Teile deinen Gartenplan mit Freunden.",
      "incomplete omission Your address will be visible to everyone",
    ],
    ["You can add up to 5 plants", "Du kannst beliebig viele Pflanzen hinzufügen", "numbers"],
    ["Choose a size (e.g. 12) of at most 72", "Wähle eine Größe (z. B. 14) bis 96", "numbers"],
    [
      "Unable to minimize the set of seeds",
      "Es ist möglich, die Menge der Samen zu minimieren",
      "contradicted negation Unable",
    ],
    ["Frames per second", "Bilder pro Minute", "contradicted unit second Minute"],
  ])("%s is not %s", async (source, target, expected) => {
    expect(await found([[source, target]])).toEqual([expected]);
  });

  it("has its unit read in a script without spaces", async () => {
    expect(await found([["500MBまで", "Up to 500GB"]], "en", "ja")).toEqual([
      "contradicted unit MB GB",
    ]);
    expect(await found([["%d minutes ago", "%d時間前"]], "ja")).toEqual([
      "contradicted unit minutes 時間",
    ]);
  });

  it.each([
    ["de", "Every 24 hours", "Einmal am Tag"],
    ["de", "%d milli-seconds", "%d Millisekunden"],
    ["de", "You can add up to 5 plants", "Du kannst bis zu fünf Pflanzen hinzufügen"],
    ["de", "Smoking is not allowed here", "Rauchen ist hier verboten"],
    ["ko", "Images are disabled.", "이미지가 비활성화되어 있습니다."],
    ["kaa", "Remove from library", "Kitapxanadan alıp taslaw"],
    ["fr", "100MiB", "100 Mio"],
    [
      "ru",
      "File format is unknown or unsupported",
      "Формат файла неизвестен или не поддерживается",
    ],
    ["es", "Show the second time zone", "Mostrar la segunda zona horaria"],
    [
      "fr",
      "Show the end time in the week view",
      "Afficher l’heure de fin dans la vue hebdomadaire",
    ],
    ["sv", "Units, “hours” or “days”", "Enheter, ”hours” (timmar) eller ”days” (dagar)"],
    ["es", "Terminal Forms #3", "Formas de terminal nº 3"],
    ["pl", "setting permissions for %s", "nie można ustawić uprawnień do %s"],
    ["pt", "Preparing to go offline…", "A preparar para ficar off-line…"],
    ["de", "Enter the pages, e.g. 1–3, 7", "Geben Sie die Seiten ein, z. B. 5–11, 19"],
    ["fr", "dec same as intr erase kill", "dec identique à intr erase kill"],
    ["de", "Names may have '{', '}' and '<'", "Namen dürfen »{«, »}« und »<« enthalten"],
    ["de", "Invalid %-encoding in URI", "Unzulässige %-Kodierung in Adresse"],
    ["pt", "<schema id='%s'> already specified", "<schema id=“%s”> já especificado"],
    ["de", "{'name': 1, 'address': 2, 'width': 3}", "{'name': 1, 'address': 2, 'width': 3}"],
    ["ja", "Unicode (UTF-1_6 LE)", "Unicode (UTF-16 LE)(_6)"],
    ["nl", "Tabloid (11 x 17 in.)", "Tabloid (279,4 x 431,8 mm)"],
    ["sv", "$tThe list is empty.", "$tListan är tom."],
    ["de", "7", "8"],
    ["pl", "'UTF-8'", "'WINDOWS-1250'"],
    ["de", "No filter name given", "Bitte einen Filternamen angeben"],
    ["de", "Hide my email address", "E-Mail-Adresse nicht anzeigen"],
    ["ru", "Hide Version", "Не показывать версию"],
    ["ru", "Switcher type:", "Вид списка:"],
    ["ja", "must be less than or equal to %{count}", "は%{count}以下の値にしてください"],
    ["de", "copy [the source] [the target]", "copy [the source] [the target]"],
    ["tr", "%s h", "%s s"],
    [
      "it",
      "range out of order in character class",
      "intervallo disordinato nella classe di caratteri",
    ],
    ["zh", "The provided value is outside of the valid range", "提供的值不在有效范围内"],
    ["ja", "Case sensitive", "大文字小文字を区別"],
    ["pl", "on weekdays", "w dni robocze"],
    ["it", "&Go to my garden", "&Vai al mio giardino"],
    ["ja", "d/m/y", "日/月/年"],
    ["ru", "The first value is not a number", "Первое значение должно быть числом"],
    ["pt", "The plant is not in the bed", "A planta está fora do canteiro"],
    ["tr", "Retrying the connection without TLS", "Bağlantı TLS'siz tekrar deneniyor"],
    ["fr", "No more seeds", "Plus de graines"],
    ["pt", "the --no-water and --dry options clash", "as opções --no-water e --dry colidem"],
    ["ja", "New event on April %d", "4月%-d日の新規イベント"],
    ["da", "POSIX 1003.1-1988 (ustar) format", "POSIX 1003.1-1988 (ustar) format"],
  ])("in %s, %s may be %s", async (to, source, target) => {
    expect(await found([[source, target]], to)).toEqual([]);
  });
});

it.each([
  ["fr", "Mode AVC444 (32 bits)", "Mode AVC 4:4:4 (32 bits)", "numbers"],
  ["es", "Europe (31.12.2001)", "Europa (31.12.2016)", "numbers"],
  ["nl", "Blues overdrive reverb sustain", "Blues overdrive reverb sustain", "untranslated"],
])("only warns in %s where %s is %s", async (to, source, target, problem) => {
  const findings = await check([{ source, target }], { from: "en", to });
  expect(findings).toMatchObject([{ problem, severity: "warning", isDoubtful: true }]);
});

it("leaves free translations alone", async () => {
  const pairs = [
    ["Ungroup beds", "Gruppierung aufheben"],
    ["Group beds", "Beete gruppieren"],
    ["Unpin / archive", "Lösen / archivieren"],
    ["Archive", "Archivieren"],
    ["Log in to continue", "Zum Fortfahren anmelden"],
    ["Logout went well", "Du wurdest abgemeldet"],
    ["No plants here", "Das Beet ist leer"],
    ["Send to bottom", "Ganz nach unten"],
    ["Move down", "Nach unten schicken"],
  ];
  expect(await found(pairs)).toEqual([]);
});

it("finds two labels that changed places", async () => {
  const pairs = [
    ["Print", "Drucken"],
    ["Password", "Sprache"],
    ["Language", "Passwort"],
  ];
  expect(await found(pairs)).toEqual(["misplaced", "misplaced"]);
});

it("takes words that recur together for the project's terms", async () => {
  const odd = ["The yellow ship sails slowly", "Ein Hund bellt im Keller"];
  const others = [
    ["Open", "öffnen"],
    ["Close", "schließen"],
    ["Print", "drucken"],
    ["Save", "speichern"],
  ];
  const recurring = others.map(([ours, theirs]) => [`${ours} ${odd[0]}`, `${odd[1]} ${theirs}`]);
  expect(await found([odd, ...others])).toEqual(["mistranslated"]);
  expect(await found([odd, ...recurring])).toEqual([]);
});

describe("a catalogue's other languages", () => {
  async function confirmed(source: string, targets: Record<string, string>) {
    const siblings = new Siblings();
    const findings = [];
    for (const [to, target] of Object.entries(targets)) {
      const encoders = [await encoderOf("en"), await encoderOf(to)];
      const options = { from: "en", to, encoders, siblings };
      for await (const finding of checkEntries([{ source, target, to }], options))
        findings.push(finding);
    }
    return findings.filter((finding) => siblings.confirms(finding)).map(({ entry }) => entry.to);
  }

  it("excuse what they all do, and not what one does", async () => {
    const source = "The file could not be saved.";
    const de = "Der Hund schläft im Garten.";
    const alike = { es: "El perro duerme en el jardín.", fr: "Le chien dort dans le jardin." };
    const close = {
      es: "No se pudo guardar el archivo.",
      fr: "Le fichier n'a pas pu être enregistré.",
    };
    expect(await confirmed(source, { de, ...alike })).toEqual([]);
    expect(await confirmed(source, { de, ...close })).toEqual(["de"]);
  });

  it("show that a number is each language's own", async () => {
    const source = "The week starts on day 7";
    const de = "Die Woche beginnt am Tag 4";
    expect(await confirmed(source, { de, es: "La semana empieza el día 4" })).toEqual([]);
    expect(await confirmed(source, { de, es: "La semana empieza el día 7" })).toEqual(["de"]);
  });

  it("show that a copy is meant to stay", async () => {
    const source = "make clean and build";
    expect(await confirmed(source, { de: source, es: source, fr: source })).toEqual([]);
    expect(await confirmed(source, { de: source, es: "limpiar y construir" })).toEqual(["de"]);
  });
});
