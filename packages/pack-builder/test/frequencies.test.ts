import { gzipSync } from "node:zlib";
import { encode } from "@msgpack/msgpack";
import { expect, it } from "vitest";
import { rankWords } from "../src/frequencies.js";

it("ranks tokens by their total frequency, without numbers", () => {
  const list = gzipSync(encode([{ format: "cB" }, ["the", "00"], ["do", "don't"], ["7"]]));
  expect(rankWords(list)).toEqual(["do", "the", "n't"]);
});
