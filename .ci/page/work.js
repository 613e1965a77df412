import { buildIndex, extendIndex, openIndex, score, search } from "../../dist/lib/index.js";

const languages = { from: "es", to: "en" };
const spanish = ["El perro duerme en el sofá", "Mañana lloverá en la ciudad"];
const english = ["It will rain in the city tomorrow", "The dog is asleep on the couch"];

/** Builds an index, adds to it, and opens it from a URL, or from shared memory where there is any. */
async function searchIndex() {
  const first = await buildIndex([{ text: english[0], id: "rain" }], { from: "en" });
  const bytes = await extendIndex(first, [{ text: english[1], id: "dog" }], { from: "en" });
  const url = URL.createObjectURL(new Blob([bytes]));
  const index = await openIndex(globalThis.crossOriginIsolated ? inSharedMemory(bytes) : url);
  return index.search(spanish, { from: "es" });
}

function inSharedMemory(bytes) {
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

/** What both Node and the page compute. */
export async function work() {
  return {
    score: await score(spanish[0], english[1], { ...languages, explain: true }),
    search: await search(spanish, english, languages),
    index: await searchIndex(),
  };
}
