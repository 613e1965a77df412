import { type Inputs, wordAt } from "./inputs.js";

type Order = "constant" | "linear" | "n log n" | "quadratic";

export interface Job {
  name: string;
  /** The usual size, and what it counts. */
  size: [count: number, unit: string];
  /** How the work itself grows, whatever program does it. */
  needs: [time: Order, memory: Order];
  /** Writes the input, and gives command lines for clsts. Only the last is measured. */
  commands(inputs: Inputs, count: number): string[][];
}

const LANGUAGES = ["--from", "de", "--to", "en"];
const ONE_THREAD = ["--threads", "1"];
const LINES_A_QUERY = 50;

function sides(inputs: Inputs, count: number): string[] {
  return [inputs.text("de", count), inputs.text("en", count), ...LANGUAGES, ...ONE_THREAD];
}

function index(inputs: Inputs, count: number): string[] {
  const out = inputs.path("index");
  return [
    "index",
    inputs.text("en", count),
    "--from",
    "en",
    "--force",
    "--out",
    out,
    ...ONE_THREAD,
  ];
}

export const JOBS: Job[] = [
  {
    name: "score",
    size: [10_000, "pairs"],
    needs: ["linear", "constant"],
    commands: (inputs, count) => [["score", "--pairs", inputs.pairs(count), ...LANGUAGES]],
  },
  {
    name: "search",
    size: [2000, "lines a side"],
    needs: ["quadratic", "linear"],
    commands: (inputs, count) => [["search", ...sides(inputs, count)]],
  },
  {
    name: "index",
    size: [10_000, "lines"],
    needs: ["linear", "linear"],
    commands: (inputs, count) => [index(inputs, count)],
  },
  {
    name: "search-index",
    size: [20_000, `lines, and a query for every ${LINES_A_QUERY}`],
    needs: ["quadratic", "linear"],
    commands(inputs, count) {
      const queries = inputs.text("de", Math.ceil(count / LINES_A_QUERY));
      return [
        index(inputs, count),
        ["search", queries, inputs.path("index"), "--from", "de", ...ONE_THREAD],
      ];
    },
  },
  {
    name: "mine",
    size: [1500, "lines a side"],
    needs: ["quadratic", "linear"],
    commands: (inputs, count) => [["mine", ...sides(inputs, count), "--lines"]],
  },
  {
    name: "align",
    size: [400, "lines a side"],
    needs: ["linear", "linear"],
    commands: (inputs, count) => [["align", ...sides(inputs, count), "--lines"]],
  },
  {
    name: "words",
    size: [2000, "pairs"],
    needs: ["linear", "constant"],
    commands: (inputs, count) => [["words", "--pairs", inputs.pairs(count), ...LANGUAGES]],
  },
  {
    name: "plagiarism",
    size: [300, "lines a side"],
    needs: ["quadratic", "linear"],
    commands: (inputs, count) => [["plagiarism", ...sides(inputs, count)]],
  },
  {
    name: "check",
    size: [2000, "pairs"],
    needs: ["linear", "constant"],
    commands: (inputs, count) => [["check", inputs.pairs(count), ...LANGUAGES]],
  },
  {
    name: "convert-translations",
    size: [10_000, "TMX units"],
    needs: ["linear", "constant"],
    commands: (inputs, count) => [
      ["convert", inputs.pairs(count), ...LANGUAGES, "--out", inputs.path("memory.tmx")],
      ["convert", inputs.path("memory.tmx"), "--out", inputs.path("memory.xlf")],
    ],
  },
  {
    name: "convert-vectors",
    size: [20_000, "words"],
    needs: ["linear", "linear"],
    commands: (inputs, count) => [
      ["convert", inputs.vectors("a", count), "--out", inputs.path("a.bin")],
    ],
  },
  {
    name: "info",
    size: [20_000, "words"],
    needs: ["linear", "linear"],
    commands: (inputs, count) => [["info", inputs.vectors("a", count)]],
  },
  {
    name: "translate",
    size: [20_000, "words a side"],
    needs: ["linear", "linear"],
    commands(inputs, count) {
      const words = Array.from({ length: 100 }, (_, row) => wordAt("a", row));
      const [from, to] = [inputs.vectors("a", count), inputs.vectors("b", count)];
      return [["translate", ...words, "--from", from, "--to", to]];
    },
  },
  {
    name: "map",
    size: [20_000, "words a side"],
    needs: ["linear", "linear"],
    commands(inputs, count) {
      const vectors = [inputs.vectors("a", count), inputs.vectors("b", count)];
      const dictionary = ["--dictionary", inputs.dictionary(Math.max(count / 4, 200))];
      return [["map", ...vectors, ...dictionary, "--out", inputs.path("a-b.mapping")]];
    },
  },
  {
    name: "train",
    size: [5000, "lines"],
    needs: ["linear", "linear"],
    commands: (inputs, count) => [
      ["train", inputs.text("en", count), "--out", inputs.path("en.bin"), ...ONE_THREAD],
    ],
  },
  {
    name: "learn",
    size: [2500, "pairs"],
    needs: ["linear", "linear"],
    commands(inputs, count) {
      const verses = [inputs.bible("xh", count), inputs.bible("en", count)];
      return [["learn", "xh", "--parallel", ...verses, "--out", inputs.path("xh.pack")]];
    },
  },
  {
    name: "eval-sts",
    size: [3000, "pairs"],
    needs: ["n log n", "linear"],
    commands: (inputs, count) => [
      ["eval", "sts", inputs.pairs(count, { rated: true }), ...LANGUAGES],
    ],
  },
  {
    name: "eval-retrieval",
    size: [2000, "lines a side"],
    needs: ["quadratic", "linear"],
    commands: (inputs, count) => [["eval", "retrieval", ...sides(inputs, count)]],
  },
];
