// Chinese and Japanese put no space after a sentence, and have no capital to start the next.

/** Particles that tie a quotation to the rest of its sentence, less the words that start like them. */
const PARTICLE =
  "と(?!ても|ころ|にかく|もかく|きどき|うとう|りあえず|くに)|って|など|を|の(?!ち|ど)|が(?![、んっ])|は(?![いじっぁあ、])|に(?!も[かせ]|ん)";
const CARRIES_ON = new RegExp(`^(?:[、，,；：。]|${PARTICLE})`);
/** A short quotation or bracket that closes ahead, inside a sentence that goes on. */
const CLOSES_AHEAD = new RegExp(
  `^[^「『（《」』）》]*(?:》|[」』）](?:[、，]|${PARTICLE})|[^。！？]）。)`,
);
/** As in “走吧。”他说。 */
const SPEECH_TAG = /^\s*[^。！？“”「」，：]{1,24}(?:[说說道问問称稱]|表示|补充|補充)。/;

/**
 * Whether 。, ！ or ？ ends its sentence. `ending` has the quotes and brackets that close after it,
 * and `after` is what follows those.
 */
export function endsIdeographicSentence(ending: string, after: string): boolean {
  if (CLOSES_AHEAD.test(after) || ending.endsWith("》")) return false;
  if (/[”」』"]$/.test(ending) && SPEECH_TAG.test(after)) return false;
  return /[。．｡]$/.test(ending) || !CARRIES_ON.test(after);
}
