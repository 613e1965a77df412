import { score, search } from "clsts";

const spanish = ["El perro duerme en el sofá", "Mañana lloverá en la ciudad"];
const english = ["It will rain in the city tomorrow", "The dog is asleep on the couch"];

/** A pair and a search, with no language given, so that the detector has to run too. */
export async function work(options) {
  return {
    pair: await score(spanish[0], english[1], { ...options, explain: true }),
    search: await search(spanish, english, options),
  };
}
