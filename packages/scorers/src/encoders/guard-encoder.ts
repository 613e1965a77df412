import { inputError } from "@clsts/errors";
import type { EncodedText, Encoder, Word } from "../encoder.js";
import { soundEncodings } from "./lookup.js";

/** Leaves room for vectors that were normalised in half precision. */
const LENGTH_TOLERANCE = 0.01;

/** The same encoder, but refusing output that would give wrong scores. Ours come back as they are. */
export function guardEncoder(encoder: Encoder): Encoder {
  if (soundEncodings.has(encoder.encode)) return encoder;
  const { language, space, checksum } = encoder;
  const faultOfText = textInspector();

  function refuse(fault: string): never {
    throw inputError("CLSTS_INVALID_ENCODER", `The encoder for "${language}" ${fault}.`);
  }

  async function encode(texts: readonly string[]): Promise<EncodedText[]> {
    const encoded = await encoder.encode(texts);
    if (!Array.isArray(encoded) || encoded.length !== texts.length) {
      const given = Array.isArray(encoded) ? `a list of ${encoded.length}` : "no list";
      refuse(`gave ${given} for ${texts.length} texts. Return one { tokens, words } for each`);
    }
    for (const [index, text] of encoded.entries()) {
      const fault = faultOfText(text);
      if (fault) refuse(`gave text ${index} (counted from 0) ${fault}`);
    }
    return encoded;
  }

  soundEncodings.add(encode);
  return { language, space, checksum, encode };
}

/** Finds a text's first fault. It reads each word once, and holds all to the first one's dimensions. */
function textInspector(): (text?: EncodedText) => string | undefined {
  const sound = new WeakSet<Word>();
  let dimensions: number | undefined;
  return (text) => {
    if (!Array.isArray(text?.tokens) || !Array.isArray(text.words)) {
      return "no lists of tokens and words. Return { tokens, words }";
    }
    if (text.tokens.length !== text.words.length) {
      return `${text.tokens.length} tokens and ${text.words.length} words. Give each token one word`;
    }
    for (const word of text.words) {
      if (sound.has(word)) continue;
      dimensions ??= word?.vector?.length;
      const fault = faultOfWord(word, dimensions);
      if (fault) return fault;
      sound.add(word);
    }
    return undefined;
  };
}

function faultOfWord(word?: Word, dimensions?: number): string | undefined {
  if (typeof word?.form !== "string") return "a word with no form. Give its folded spelling";
  const { form, vector, weight, norm, known } = word;
  const fault = (what: string): string => `the word "${form}" with ${what}`;
  if (!(weight > 0 && weight < Infinity)) {
    return fault(`a weight of ${weight}. Give a finite number above 0`);
  }
  if (vector === null) return known ? fault("no vector. Set its known to false") : undefined;
  if (!(vector instanceof Float32Array)) return fault("a vector that is no Float32Array or null");
  if (vector.length !== dimensions) {
    return fault(`${vector.length} dimensions, and an earlier word ${dimensions}`);
  }
  if (!Number.isFinite(norm)) return fault(`a norm of ${norm}. Give 1 if it is not known`);
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0));
  if (Math.abs(length - 1) <= LENGTH_TOLERANCE) return undefined;
  return fault(`a vector of length ${length}. Give finite numbers scaled to length 1, or null`);
}
