import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compare } from "../src/harness/compare.js";
import { NODE, onEachNode } from "../src/harness/nodes.js";
import { SUITE, updatePage } from "../src/harness/page.js";
import { differences } from "../src/harness/warm.js";

function entry(name: string, times: number[]) {
  const output = { stdout: name[0], stderr: "" };
  return {
    name,
    runs: times.map((seconds) => ({ seconds, processorSeconds: 0, peakBytes: 5e6, output })),
  };
}

const nodes = [
  { path: "/old", name: "Node 1" },
  { path: "/new", name: "Node 2" },
];
const entries = [entry("ours, Node 1", [1, 2, 4]), entry("ours, Node 2", [1]), entry("peer", [8])];

it("runs clsts on each Node, and a peer once", () => {
  const contenders = [
    { name: "ours", command: ["sh", NODE, "bin.js"] },
    { name: "peer", command: ["python"] },
  ];
  expect(onEachNode({ title: "", contenders, columns: [] }, nodes).contenders).toEqual([
    { name: "ours, Node 1", command: ["sh", "/old", "bin.js"] },
    { name: "ours, Node 2", command: ["sh", "/new", "bin.js"] },
    contenders[1],
  ]);
});

it("compares a peer that ran once with every round on each Node", () => {
  const comparison = { name: "A", ours: "ours", theirs: "peer", quality: ({ stdout }) => stdout };
  expect(compare(comparison, entries, nodes)).toEqual({
    Against: "A",
    Peer: "8.00 s (p)",
    clsts: "2.00 s (o)",
    "Node 1": "**4.00×**",
    "Node 2": "**8.00×**",
  });
});

it("gives our own figure where there is no peer", () => {
  const row = compare({ name: "A", ours: "ours", unit: "MB" }, entries, [nodes[0]]);
  expect(row).toEqual({ Against: "A", "Node 1": "5.00 MB" });
});

it("counts a missing answer as infinitely wrong", () => {
  const printing = (answers: (number | null)[]) => ({
    stdout: JSON.stringify({ answers }),
    stderr: "",
  });
  const gaps = differences(printing([1, null, null]), printing([3, null, 0, 0]));
  expect(gaps).toEqual([2, 0, Infinity, Infinity]);
});

const page = readFileSync(new URL("../../../docs/speed.md", import.meta.url), "utf8");
const write = (text: string, Race: string, node: string) =>
  updatePage(text, [{ Race, Against: "A", [node]: "1×" }], "A machine.");

it("replaces one race's rows, and keeps the others' in the suite's order", () => {
  const old = SUITE.reduce((text, race) => write(text, race, "Old"), page);
  const lines = write(old, "japanese", "New").split("\n");
  expect(lines.filter((line) => line.startsWith("| ")).slice(0, 5)).toEqual([
    "| Race | Against | Peer | clsts | Old | New |",
    "| --- | --- | --: | --: | --: | --: |",
    "| search | A | – | – | 1× | – |",
    "| japanese | A | – | – | – | 1× |",
    "| chromium | A | – | – | 1× | – |",
  ]);
});
