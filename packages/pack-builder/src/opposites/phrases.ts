import { openPack } from "@clsts/languages/node";
import { foldWith } from "@clsts/text";

/** English phrasal verbs, each beside its opposite, and single words for them. Model-written. */
const PHRASES = {
  turn_on: "en:enable de:einschalten es:encender fr:allumer it:accendere ru:включить pl:włącz",
  turn_off: "en:disable de:ausschalten es:apagar fr:éteindre it:spegnere ru:выключить pl:wyłącz",
  log_in: "en:login de:anmelden de:einloggen nl:inloggen pl:zaloguj it:accedi",
  log_out: "en:logout de:abmelden nl:uitloggen nl:afmelden pl:wyloguj fr:déconnexion it:esci",
  zoom_in: "en:enlarge de:vergrößern fr:agrandir nl:vergroten ru:увеличить es:ampliar",
  zoom_out: "en:shrink de:verkleinern fr:réduire nl:verkleinen ru:уменьшить es:reducir",
};

/** Logging in and out are so close in the space that they would pass for translations. */
const REPULSION = 0.3;

/** For each phrase, its words' mean direction, turned a little away from its opposite's. */
export async function phraseVectors(): Promise<Map<string, Float32Array>> {
  const means = await Promise.all(Object.values(PHRASES).map(meanDirection));
  return new Map(
    Object.keys(PHRASES).map((phrase, index) => {
      const opposite = means[index % 2 === 0 ? index + 1 : index - 1];
      return [
        phrase,
        normalized(means[index].map((value, at) => value - REPULSION * opposite[at])),
      ];
    }),
  );
}

/** Of those of the words that the packs list. */
async function meanDirection(words: string): Promise<Float32Array> {
  const listed: Float32Array[] = [];
  for (const [language, word] of words.split(" ").map((entry) => entry.split(":"))) {
    const pack = await openPack(language);
    const row = pack.indexOf(foldWith(pack.rules)(word));
    if (row >= 0) listed.push(pack.vectorAt(row));
  }
  return normalized(listed.reduce((sum, vector) => sum.map((value, at) => value + vector[at])));
}

function normalized(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}
