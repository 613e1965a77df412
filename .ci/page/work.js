import { score, search } from "../../dist/lib/index.js";

const languages = { from: "es", to: "en" };
const spanish = ["El perro duerme en el sofá", "Mañana lloverá en la ciudad"];
const english = ["It will rain in the city tomorrow", "The dog is asleep on the couch"];

/** What both Node and the page compute. */
export async function work() {
  return {
    score: await score(spanish[0], english[1], { ...languages, explain: true }),
    search: await search(spanish, english, languages),
  };
}
