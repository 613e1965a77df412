import fc from "fast-check";
import { expect, test } from "vitest";
import { splitSentences } from "../src/index.js";
import { displayWidth, isProse, joinSentences, unwrap } from "../src/internal.js";

const split = (text: string, language?: string) =>
  splitSentences(text, { language }).map((sentence) => sentence.text);

test.each([
  ["en", "Mr. J. R. Smith paid $3.50 at 5 p.m. on Jan. 3.|He left the U.S.|The U.S. Army did not."],
  ["en", '"Why?" she asked.|"Go home."|No.|See No. 5, e.g. Paris.|He has MS.|Doctors help.'],
  ["en", "It was built in 1900.[3]|Wait... what?|(Nobody knew.)|iPhones sell."],
  ["de", "Am 3. Oktober kam Dr. Weiß, z. B. Montag.|Er wurde 3.|Dann sagte er: „Gut.“|»Ja.«|Ende."],
  ["es", "La Sra. Gómez vive en EE. UU. desde 2001.|¿Por qué?|¡Nadie lo sabe!"],
  ["fi", "Hän syntyi 3. toukokuuta esim. Turussa.|Se oli hyvä."],
  ["fr", "M. Dupont a dit : « Non. »|« Pourquoi ? » demanda Mme. Roy.|Il roule à 90 km/h.|Rien !"],
  ["hr", "Rođen je 5. 6. 1990. godine, npr. Ivan.|On je tu."],
  ["it", "Il dott. Rossi è a pag. 4.|Poi esce."],
  ["nl", "Dhr. Jansen bezocht o.a. Parijs.|Het regende."],
  ["pl", "Mieszka przy ul. Długiej, m.in. Jan.|To wszystko."],
  ["pt-BR", "O Sr. Silva mora na Av. Paulista.|Ele saiu."],
  ["ro", "Dl. Pop stă pe str. Mare, nr. 4.|El pleacă."],
  ["ru", "А. С. Пушкин жил в г. Москве в 1830 г.|Он писал.|— Да? — спросил он."],
  [
    "de",
    "Das ist mein 2. Auto.|Sie ist 28.|Maria kennt den 2. Weltkrieg.|Es stand 3:2.|Fans jubelten.",
  ],
  ["af", "Mnr. Botha kom nie.|'n Man wag."],
  ["ar", "هل وصل د. أحمد؟|نعم، وصل.\u200f|قال: «مرحبا!»|ثم جلس."],
  ["bn", "ড. রহমান এসেছেন।|তিনি কি আছেন?|হ্যাঁ।"],
  ["cs", "Bylo to během 2. Světové války, např. Praha.|Je jich 28.|Policie mlčí."],
  ["da", "Han så bl.a. Peter den 3. Juledag.|Det sneede."],
  ["el", "Πού είναι ο κ. Παππάς;|Δεν ξέρω.|Έφυγε\u037e|Ναι."],
  ["en", "It is the word λόγος; Plato used it."],
  ["eu", "Hura 2. Mundu Gerran hil zen.|Hori da."],
  ["fa", "کجا می‌روی؟|به خانه می‌روم.|خداحافظ."],
  ["he", "פרופ. א. כהן הגיע.|הוא גר בארה״ב.|מי שאל?|אני."],
  ["hi", "डॉ. के. एल. शर्मा आए।|वह ठीक है.|सब ठीक है॥|चलो।"],
  ["hu", "Ott volt II. Erzsébet és a 3. Hadsereg.|Az eső esett."],
  ["ka", "ძაღლს სძინავს.|კატა ჭამს.|პროფ. გ. ბერიძე მოვიდა."],
  ["ko", '비가 온다.|네.|"집에 가자!" 라고 말했다.|끝.'],
  ["sr", "Проф. Илић живи у 2. Улици.|Он је ту."],
  ["sv", "Hon såg t.ex. Malmö.|Det regnade."],
  ["ta", "திரு. கே. ராமன் வந்தார்.|அவர் போனார்."],
  ["th", "สวัสดีครับ|ดร. สมชายเดินทางไปเชียงใหม่เมื่อปี พ.ศ. 2560 และกลับมาแล้ว|เขาชอบอาหารเหนือมาก"],
  ["tr", "Doç. Dr. Ak, 2. Dünya Savaşı'nı anlattı.|İzleyenler sustu."],
  ["uk", "Він живе на вул. Франка.|Вона ні."],
  ["ur", "وہ گھر گیا۔|کیا تم آؤ گے؟|بارش ہو رہی ہے-|چلو۔"],
  [undefined, "Sra. Gómez kam am 3. Mai.|Prof. Li blieb."],
])("sentences in %s end where they should: %s", (language, marked) => {
  expect(split(marked.replaceAll("|", " "), language)).toEqual(marked.split("|"));
});

test.each([
  "下雨了。|你好吗？|好",
  "他走了。|“我们也走吧。”她说。|“好！”|大家都同意。",
  '他说："走吧。"|"好。"|门开了。',
  "我读了《你好！世界》这本书。|真的?|价格是3.5元。",
  "「雨だ。|帰ろう。」|二人は歩いた。",
  "彼は「雨だ。帰ろう。」と言った。|「なぜ？」と聞いた。|「寒い。」|とても寒かった。",
  "結果を示す．|値は３．５である．|以上｡|終わり",
  "वह आया।|हम गए।",
])("these need no space between them: %s", (marked) => {
  expect(split(marked.replaceAll("|", ""))).toEqual(marked.split("|"));
});

const JAPANESE = [
  "第一章",
  "老人は毎朝、湖のそばにある小さな家ま",
  "で歩いた。猫が待っていた。雨の日も休",
  "まなかった。",
];

test("wrapped Japanese is split like any other text, and rejoined without spaces", () => {
  expect(split(JAPANESE.join("\n")).map(unwrap)).toEqual([
    "第一章",
    "老人は毎朝、湖のそばにある小さな家まで歩いた。",
    "猫が待っていた。",
    "雨の日も休まなかった。",
  ]);
});

test.each([
  [["It rains.", "We stay."], "It rains. We stay."],
  [["他说：“好。”", "iPhone 到了。"], "他说：“好。”iPhone 到了。"],
  [["비가 온다.", "집에 간다."], "비가 온다. 집에 간다."],
  [["the name", "東京 is old"], "the name 東京 is old"],
])("%j are joined as %s", (parts, whole) => {
  expect(joinSentences(parts)).toBe(whole);
});

test.each([
  [JAPANESE, true],
  [["הזקן הלך בכל בוקר אל הבית", "שליד האגם. החתול חיכה לו שם", "ליד הדלת."], true],
  [["猫が寝ている。", "犬は庭で遊んでいる。", "雨だ。"], false],
  [["ძაღლს სძინავს", "კატა ჭამს. მე ვკითხულობ დიდ წიგნს", "წვიმს", "ცივა"], false],
  [["แมวนอนอยู่", "สุนัขวิ่งเล่นอยู่ในสวน", "ฝนตก"], false],
])("whether %j is prose: %s", (lines, expected) => {
  expect(isProse(lines.join("\n"))).toBe(expected);
});

test("wide letters take two columns, and marks none", () => {
  const texts = ["cafe\u0301", "東京", "𠮷", "한".normalize("NFD"), "كَتَبَ", "ｶﾅ"];
  expect(texts.map(displayWidth)).toEqual([4, 4, 2, 2, 3, 2]);
});

test("a wrapped line continues its sentence, and a heading or a blank line ends one", () => {
  const wrapped = "Der alte Mann ging jeden Morgen in das\r\nHaus am See.";
  expect(split(`Kapitel 1\r\n${wrapped} Ohne Punkt\r\n\r\nneu`, "de")).toEqual([
    "Kapitel 1",
    wrapped,
    "Ohne Punkt",
    "neu",
  ]);
});

test("each item of a list is a sentence, with its marker", () => {
  const lines = ["Do this:", "1. Wash it", "2. Dry it", "- one thing", "- another"];
  expect(split(lines.join("\n"))).toEqual(lines);
});

test("sentences are slices, in order, that leave out only white space", () => {
  const unit = fc.constantFrom(...'aZ3.!?。"» \n\r\u2029-😀雨「」ก।؟;', "Dr", ". ");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60, size: "max" }), (text) => {
      let reached = 0;
      for (const { text: sentence, start, end } of splitSentences(text)) {
        expect(start).toBeGreaterThanOrEqual(reached);
        expect(text.slice(reached, start).trim()).toBe("");
        expect(text.slice(start, end).trim()).toBe(sentence);
        expect(sentence).not.toBe("");
        reached = end;
      }
      expect(text.slice(reached).trim()).toBe("");
    }),
  );
});

test.each([".", "A. ", " ", "\r", "a\n", '."'])("a long run of %j does not stall it", (unit) => {
  expect(split(`A ${unit.repeat(30_000)}`)).toHaveLength(1);
});
