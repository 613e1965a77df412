import { createEncoder, type SynchronousEncoder } from "@clsts/scorers";
import { LANGUAGES, type Language } from "../choices.js";
import type { Reply, Request } from "../protocol.js";
import { analyse } from "./analyse.js";
import { downloadPack } from "./download-pack.js";

class DownloadError extends Error {}

const encoders = new Map<Language, Promise<SynchronousEncoder>>();
let latestId = 0;

addEventListener("message", async ({ data: { id, question } }: MessageEvent<Request>) => {
  latestId = id;
  try {
    const [source, target] = question.sentences;
    const pair = await Promise.all([encoderOf(source.language), encoderOf(target.language)]);
    // Lets in the questions that queued up behind a slow one, so that only the last is worked on.
    await new Promise((resolve) => setTimeout(resolve));
    if (id === latestId) reply({ kind: "analysis", id, analysis: await analyse(question, pair) });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    reply({ kind: "failure", id, failure: { message, transient: error instanceof DownloadError } });
  }
});

function reply(message: Reply): void {
  postMessage(message);
}

function encoderOf(language: Language): Promise<SynchronousEncoder> {
  const encoder = encoders.get(language) ?? downloadEncoder(language);
  encoders.set(language, encoder);
  // A download that failed may well work the next time.
  encoder.catch(() => encoders.delete(language));
  return encoder;
}

async function downloadEncoder(language: Language): Promise<SynchronousEncoder> {
  try {
    const pack = await downloadPack(language, (done, total) => {
      reply({ kind: "download", language, share: done / total });
    });
    return createEncoder(pack);
  } catch (cause) {
    console.warn(cause);
    const problem = `The ${LANGUAGES[language]} pack could not be downloaded.`;
    throw new DownloadError(`${problem} Check your connection.`);
  } finally {
    reply({ kind: "download-ended", language });
  }
}
