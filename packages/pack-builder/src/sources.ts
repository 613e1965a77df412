import type { PackSource } from "@clsts/vectors";
import debian from "../sources.json" with { type: "json" };

/** The frequency lists are under this licence, and every pack keeps their order. */
export const PACK_LICENCE = "CC-BY-SA-4.0";

export type TextKind = "dictionary" | "dialogue" | "interface" | "emoji" | "requests";

export interface DebianSource extends PackSource {
  readonly kind: TextKind;
  /** A name that ends in `*` stands for the package of each language. */
  readonly packages: readonly string[];
}

export const DEBIAN_SOURCES = debian as readonly DebianSource[];

export const TEACHER: PackSource = {
  name: "sentence-transformers/LaBSE (teacher)",
  licence: "Apache-2.0",
};

export const WORDFREQ: PackSource = {
  name: "wordfreq 3.1.1 by Robyn Speer",
  licence: PACK_LICENCE,
  url: "https://github.com/rspeer/wordfreq",
};

export const FREQUENCY_WORDS: PackSource = {
  name: "FrequencyWords by Hermit Dave, from OpenSubtitles",
  licence: PACK_LICENCE,
  url: "https://github.com/hermitdave/FrequencyWords",
};

/** The table of the Chinese pack's rules, which reads traditional characters as simplified ones. */
export const OPENCC: PackSource = {
  name: "OpenCC 1.4.2, by Carbo Kuo and contributors",
  licence: "Apache-2.0",
  url: "https://github.com/BYVoid/OpenCC",
};

export const MASSIVE: PackSource = {
  name: "MASSIVE, FitzGerald et al. 2022",
  licence: "CC-BY-4.0",
  url: "https://github.com/alexa/massive",
};

export const WIKTIONARY: PackSource = {
  name: "Wiktionary, by way of the Open Multilingual Wordnet (Bond and Foster 2013)",
  licence: "CC-BY-SA-3.0",
  url: "https://github.com/omwn/omw-data",
};

export const WORDNET: PackSource = {
  name: "WordNet 3.0, copyright 2006 by Princeton University",
  licence: "WordNet",
  url: "https://wordnet.princeton.edu",
};
