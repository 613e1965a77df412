import { expect, it } from "vitest";
import { chooseAdditions } from "../src/words/choose-additions.js";
import { bytesOf } from "../src/words/choose-words.js";

const ranked = ["nie", "tak", "ukryj", "plik", "ok2", "zapisz", "rzadkie"].map((form, rank) => ({
  form,
  spelling: form,
  frequency: 1 / (rank + 1),
}));

function extend(listed, bytes = 10_000) {
  const { kept, added } = chooseAdditions(listed, ranked, { count: 2, bytes });
  return [...listed.slice(0, kept), ...added.map(({ form }) => form)];
}

it("gives an anchor's last rows to the commonest words that it lacks", () => {
  expect(extend(["nie", "tak", "dom", "rzadkie", "dawne"])).toEqual([
    "nie",
    "tak",
    "dom",
    "ukryj",
    "plik",
  ]);
});

it("keeps the words that an earlier build added", () => {
  const words = ["nie", "tak", "dom", "ukryj", "plik"];
  expect(extend(words)).toEqual(words);
});

it("drops the rarest other words where there is no room", () => {
  const words = ["nie", "tak", "ukryj", "plik"];
  const bytes = words.reduce((sum, word) => sum + bytesOf(word), 0);
  expect(extend(["nie", "tak", "dom", "rzadkie", "dawne"], bytes)).toEqual(words);
});
