import { openPack } from "@clsts/languages/node";
import { foldWith } from "@clsts/text";

/** English verbs whose particle carries their polarity, and single words for each. Model-written. */
const PHRASES = {
  turn_on: "en:enable de:einschalten es:encender fr:allumer it:accendere ru:включить pl:włącz",
  turn_off: "en:disable de:ausschalten es:apagar fr:éteindre it:spegnere ru:выключить pl:wyłącz",
  log_in: "en:login de:anmelden de:einloggen nl:inloggen pl:zaloguj it:accedi",
  log_out: "en:logout de:abmelden nl:uitloggen nl:afmelden pl:wyloguj fr:déconnexion it:esci",
  zoom_in: "en:enlarge de:vergrößern fr:agrandir nl:vergroten ru:увеличить es:ampliar",
  zoom_out: "en:shrink de:verkleinern fr:réduire nl:verkleinen ru:уменьшить es:reducir",
};

/** For each phrase, the mean direction of those of its words that the packs list. */
export async function phraseVectors(): Promise<Map<string, Float32Array>> {
  const vectors = new Map<string, Float32Array>();
  for (const [phrase, words] of Object.entries(PHRASES)) {
    const listed: Float32Array[] = [];
    for (const [language, word] of words.split(" ").map((entry) => entry.split(":"))) {
      const pack = await openPack(language);
      const row = pack.indexOf(foldWith(pack.rules)(word));
      if (row >= 0) listed.push(pack.vectorAt(row));
    }
    const sum = listed.reduce((total, vector) => total.map((value, at) => value + vector[at]));
    const length = Math.hypot(...sum);
    vectors.set(
      phrase,
      sum.map((value) => value / length),
    );
  }
  return vectors;
}
