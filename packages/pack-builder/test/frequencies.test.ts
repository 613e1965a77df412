import { gzipSync } from "node:zlib";
import { encode } from "@msgpack/msgpack";
import { expect, it } from "vitest";
import { rankWords } from "../src/frequencies.js";

it("ranks tokens by their total frequency, without numbers", () => {
  const list = gzipSync(encode([{ format: "cB" }, ["the", "00"], ["do", "don't"], ["7"]]));
  expect(rankWords(list)).toEqual(["do", "the", "n't"]);
});

it("gives an elided word the frequency of its bare form", () => {
  const list = gzipSync(encode([{ format: "cB" }, ["l"], ["eau"], ["qu"]]));
  expect(rankWords(list, { elides: true })).toEqual(["l", "l'", "eau", "qu", "qu'"]);
  expect(rankWords(list)).toEqual(["l", "eau", "qu"]);
});
