// Cuts Chinese, Japanese, Korean and Thai into the likeliest sequence of listed words.
import { cheapestCover, costOfRank, LEFT_OUT_COST } from "./cheapest-cover.js";
import { clustersOf, extend, isFinal } from "./clusters.js";
import type { Cut, Lexicon, Piece } from "./lexicon.js";

/** Han, kana, Hangul and Thai letters, by ranges, which no new version of Unicode changes. */
const LETTER =
  "々-〇ぁ-ゖゝゞァ-ヺー-ヾｦ-ﾟ\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\u{20000}-\u{3ffff}" +
  "\u1100-\u11ff\u3131-\u318e가-힣ก-ะาำเ-ๆ";

/** In UTF-16 units. It bounds the work for each cluster. */
const LONGEST_WORD = 24;
/** An ideograph or a Korean syllable says as much as this many letters. */
const DENSE_LETTERS = 3;
const FIRST_DENSE = 0x3400;

/** From ァ to ヺ. */
const KATAKANA = { first: 0x30a1, last: 0x30fa };
/** Any name can be pieced together from shorter words than this. */
const SHORTEST_KATAKANA_PART = 3;

/** The clusters from `first` to before `next`, and their form if it is listed. */
interface Part {
  readonly first: number;
  readonly next: number;
  readonly form: string | undefined;
}

export const cover: Cut = {
  runs: new RegExp(`[${LETTER}][${LETTER}\\p{M}\u00ad\u200c\u200d\u2060]*`, "gu"),
  split(run, lexicon) {
    const clusters = clustersOf(run, lexicon);
    return joinLeftOut(coverClusters(clusters, lexicon), clusters).map(({ first, next, form }) => ({
      start: clusters[first].start,
      end: clusters[next - 1].end,
      form: form ?? formOf(clusters, first, next),
    }));
  },
};

function coverClusters(clusters: readonly Piece[], { rankOf, mayBegin }: Lexicon): Part[] {
  return cheapestCover<Part>(clusters.length, (first, offer) => {
    const startsInKatakana = isInKatakana(clusters, first);
    let form = "";
    for (let next = first + 1, letters = 0; next <= clusters.length; next++) {
      form = extend(form, clusters, next - 1);
      letters += lettersOf(clusters, next - 1);
      if (letters > LONGEST_WORD) break;
      // A final consonant would change the last syllable.
      if (!(next < clusters.length && isFinal(clusters, next)) && !mayBegin(form)) break;
      const isFragment = form.length < SHORTEST_KATAKANA_PART;
      if (isFragment && (startsInKatakana || isInKatakana(clusters, next))) continue;
      const rank = rankOf(form);
      if (rank >= 0) offer(next, costOfRank(rank), { first, next, form });
    }
    // Katakana that listed words do not cover is most often a name, and is left out whole.
    if (startsInKatakana) return;
    let next = first + 1;
    while (isInKatakana(clusters, next)) next++;
    offer(next, LEFT_OUT_COST * (next - first), { first, next, form: undefined });
  });
}

/** Whether the clusters on both sides of a place are katakana. */
function isInKatakana(clusters: readonly Piece[], place: number): boolean {
  if (place === 0 || place === clusters.length) return false;
  return isKatakana(clusters[place - 1]) && isKatakana(clusters[place]);
}

function isKatakana({ form }: Piece): boolean {
  return form.charCodeAt(0) >= KATAKANA.first && form.charCodeAt(0) <= KATAKANA.last;
}

function lettersOf(clusters: readonly Piece[], at: number): number {
  if (isFinal(clusters, at)) return 0;
  const { form } = clusters[at];
  return form.charCodeAt(0) >= FIRST_DENSE ? DENSE_LETTERS : form.length;
}

/** Neighbours that were left out make one unknown word. A final consonant cannot begin one. */
function joinLeftOut(parts: readonly Part[], clusters: readonly Piece[]): Part[] {
  const joined: Part[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (part.form !== undefined) joined.push(part);
    else if (last?.next === part.first && last.form === undefined) {
      joined[joined.length - 1] = { first: last.first, next: part.next, form: undefined };
    } else if (!isFinal(clusters, part.first)) joined.push(part);
  }
  return joined;
}

function formOf(clusters: readonly Piece[], first: number, next: number): string {
  const forms = clusters.slice(first, next).map(({ form }) => form);
  return forms.join("").normalize("NFC");
}
