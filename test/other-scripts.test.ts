import { describe, expect, it } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { lines, records } from "./samples.js";

// All texts are model-written. No command is told their language.
const ENGLISH = [
  "The government opened a new hospital in the capital on Monday.",
  "The building has 30,000 books about medicine in its library.",
  "Doctors say that children will no longer wait for treatment.",
  "Why did the construction take so many years?",
  "Heavy rain destroyed the bridge over the river last winter.",
  "Farmers now carry their vegetables to the market by boat.",
];
const UNRELATED = ["My sister plays the piano every evening.", "Our team lost the football match."];

const LANGUAGES = [
  {
    tag: "ja",
    space: "",
    story: [
      "政府は月曜日、首都に新しい病院を開設した。",
      "建物の図書館には医学に関する本が3万冊ある。",
      "医師たちは「子どもはもう治療を待たなくてよい。」と話す。",
      "なぜ建設にこれほど長い年月がかかったのか？",
      "昨年の冬、大雨が川に架かる橋を破壊した。",
      "農家は今、野菜を船で市場に運んでいる。",
    ],
    other: "祖母は毎朝お茶を飲みながら新聞を読む。",
    links: { government: "政府", hospital: "病院" },
  },
  {
    tag: "zh",
    space: "",
    story: [
      "政府星期一在首都开设了一家新医院。",
      "大楼的图书馆里有3万本医学书籍。",
      "医生说：“孩子们不用再等待治疗了。”",
      "为什么建设花了这么多年？",
      "去年冬天，大雨摧毁了河上的桥。",
      "农民现在用船把蔬菜运到市场。",
    ],
    other: "奶奶每天早上一边喝茶一边看报纸。",
    links: { government: "政府", hospital: "医院" },
  },
  {
    tag: "ar",
    space: " ",
    story: [
      "افتتحت الحكومة مستشفى جديدًا في العاصمة يوم الاثنين.",
      "يضم المبنى في مكتبته ٣٠٬٠٠٠ كتاب عن الطب.",
      "يقول الأطباء إن الأطفال لن ينتظروا العلاج بعد الآن.",
      "لماذا استغرق البناء كل هذه السنوات؟",
      "دمرت الأمطار الغزيرة الجسر فوق النهر في الشتاء الماضي.",
      "ينقل المزارعون الآن خضرواتهم إلى السوق بالقارب.",
    ],
    other: "تقرأ جدتي الصحيفة كل صباح وهي تشرب الشاي.",
    links: { government: "الحكومة", hospital: "مستشفى" },
  },
  {
    tag: "tr",
    space: " ",
    story: [
      "Hükümet pazartesi günü başkentte yeni bir hastane açtı.",
      "Binanın kütüphanesinde tıp hakkında 30.000 kitap var.",
      "Doktorlar çocukların artık tedavi için beklemeyeceğini söylüyor.",
      "İnşaat neden bu kadar yıl sürdü?",
      "Geçen kış şiddetli yağmur nehrin üzerindeki köprüyü yıktı.",
      "Çiftçiler şimdi sebzelerini pazara tekneyle taşıyor.",
    ],
    other: "Büyükannem her sabah çay içerken gazete okur.",
    links: { government: "Hükümet", hospital: "hastane" },
  },
];

describe.each(LANGUAGES)("in $tag", ({ tag, space, story, other, links }) => {
  it("align splits running text, joins sentences as the script does, and finds an omission", () => {
    const joined = `${ENGLISH[4].slice(0, -1)}, and f${ENGLISH[5].slice(1)}`;
    const cwd = temporaryFolder({
      "a.txt": story.join(space),
      "b.txt": [ENGLISH[0], ENGLISH[2], ENGLISH[3], joined].join(" "),
    });
    const groups = records(["align", "a.txt", "b.txt"], { cwd });
    expect(groups.map(({ source, target }) => `${source}:${target}`)).toEqual([
      "1:1",
      "2:",
      "3:2",
      "4:3",
      "5,6:4",
    ]);
    expect(groups[4].sourceText).toBe(story[4] + space + story[5]);
    const { stdout } = clsts(["align", "a.txt", "b.txt", "--format", "tmx"], { cwd });
    expect(stdout).toContain(`xml:lang="${tag}"`);
  });

  it("mine pairs the translations in prose, and nothing else", () => {
    const cwd = temporaryFolder({
      "a.txt": [...story, other].join(space),
      "b.txt": lines([...ENGLISH.toReversed(), ...UNRELATED]),
    });
    const pairs = records(["mine", "a.txt", "b.txt"], { cwd });
    expect(pairs.map(({ sourceText, targetText }) => [sourceText, targetText]).sort()).toEqual(
      story.map((sentence, at) => [sentence, ENGLISH[at]]).sort(),
    );
  });

  it("words links words, with their places in the text", () => {
    const [pair] = records(["words", "--pairs", "-"], { input: `${ENGLISH[0]} ||| ${story[0]}\n` });
    const found = pair.links.map(({ source, target }: Record<string, Span>) => [
      source.text,
      story[0].slice(target.offset, target.offset + target.length),
    ]);
    expect(found).toEqual(expect.arrayContaining(Object.entries(links)));
  });

  it("check passes the translations, and finds a swap and a changed number", () => {
    const swapped = [story[4], ...story.slice(1, 4), story[0], story[5]];
    const cwd = temporaryFolder({
      "source.txt": lines(ENGLISH),
      "changed.txt": lines(ENGLISH).replace("30,000", "3,000"),
      "right.txt": lines(story),
      "swapped.txt": lines(swapped),
    });
    expect(clsts(["check", "source.txt", "right.txt"], { cwd }).status).toBe(0);
    const { stdout } = clsts(["check", "changed.txt", "swapped.txt"], { cwd });
    expect(stdout.match(/\d+: [a-z-]+(?=:)/g)).toEqual([
      "1: misplaced",
      "2: numbers",
      "5: misplaced",
    ]);
  });

  it("plagiarism finds a translated passage, from its first character to its last", () => {
    const cwd = temporaryFolder({
      "essay.txt": [other, ...story].join(space),
      "source.txt": [...ENGLISH, ...UNRELATED].join(" "),
    });
    expect(records(["plagiarism", "essay.txt", "source.txt"], { cwd })).toMatchObject([
      { suspect: { language: tag, text: story.join(space) }, source: { text: ENGLISH.join(" ") } },
    ]);
  });
});

interface Span {
  text: string;
  offset: number;
  length: number;
}
