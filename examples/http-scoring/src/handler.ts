import { assertSameSpace, compare, createEncoder, type EncodedText } from "@clsts/scorers";
import { parsePack } from "@clsts/vectors";
import { readJson } from "./read-json.js";
import { Refusal } from "./refusal.js";

const MAXIMUM_BYTES = 16_384;
/** Pairing words takes cubic time at worst, so bytes alone do not bound the work. */
const MAXIMUM_WORDS = 300;

export type Handler = (request: Request) => Promise<Response>;

/** Answers `POST /score`. Hosts differ in where they keep files, so the caller brings the packs. */
export function createHandler(packs: readonly (Uint8Array | ArrayBuffer)[]): Handler {
  const encoders = packs.map((bytes) => createEncoder(parsePack(bytes)));
  for (const encoder of encoders) assertSameSpace(encoders[0], encoder);

  function encodeSide(body: unknown, side: "source" | "target"): EncodedText {
    const fields = fieldOf(body, side);
    const [text, language] = [fieldOf(fields, "text"), fieldOf(fields, "language")];
    if (typeof text !== "string") throw new Refusal(422, `${side}.text must be a string.`);

    const encoder = encoders.find((candidate) => candidate.language === language);
    if (!encoder) {
      const offered = encoders.map((candidate) => candidate.language).join(", ");
      throw new Refusal(422, `${side}.language must be one of ${offered}.`);
    }
    const [encoded] = encoder.encode([text]);
    const count = encoded.words.length;
    if (count <= MAXIMUM_WORDS) return encoded;
    throw new Refusal(413, `${side}.text has ${count} words, and the limit is ${MAXIMUM_WORDS}.`);
  }

  return async (request) => {
    try {
      assertRoute(request);
      const body = await readJson(request, MAXIMUM_BYTES);
      return Response.json(compare(encodeSide(body, "source"), encodeSide(body, "target")));
    } catch (error) {
      if (error instanceof Refusal) return error.toResponse();
      throw error;
    }
  };
}

function assertRoute({ url, method }: Request): void {
  if (new URL(url).pathname !== "/score") throw new Refusal(404, "The only path is /score.");
  if (method !== "POST") throw new Refusal(405, "Use POST.", { allow: "POST" });
}

function fieldOf(value: unknown, name: string): unknown {
  return typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
}
