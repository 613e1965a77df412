// The smallest parts of Chinese, Japanese, Korean and Thai text, between which a word may end.
import type { Lexicon, Piece } from "./lexicon.js";

const CLUSTER = new RegExp(
  [
    // Thai: a consonant with its vowels and tone, the final that ั needs, and silenced letters.
    "[เ-ไ]{0,2}[ก-ฮ](?:[ะาำๅ\\p{M}]|(?<=\u0e31[\u0e48-\u0e4b]?)[ก-ฮ]|[ก-ฮ][\u0e34\u0e38]?\u0e4c)*",
    // A Korean syllable, composed or not.
    "(?:[\u1100-\u1112][\u1161-\u1175]|[가-힣])[\u11a8-\u11c2]?\\p{M}*",
    // A katakana with its small vowels and marks of voicing and length.
    "[ァ-ヺｦ-ﾝ][ァィゥェォャュョーｧ-ｮｰﾞﾟ\\p{M}]*",
    ".[ゃゅょ々\\p{M}]*",
  ].join("|"),
  "gsu",
);

const FIRST_SYLLABLE = 0xac00;
const LAST_SYLLABLE = 0xd7a3;
/** A Korean syllable has one of 27 final consonants, or none. */
const FINALS = 28;
const NO_FINAL = 0x11a7;

/**
 * The folded clusters of a run. A Korean syllable gives its final consonant apart, with the same
 * offsets, because an ending may begin there: 갑니다 is 가 and ㅂ니다.
 */
export function clustersOf(run: string, { fold }: Lexicon): Piece[] {
  const clusters: Piece[] = [];
  let start = 0;
  for (const spelling of run.match(CLUSTER) ?? []) {
    const end = start + spelling.length;
    const form = fold(spelling);
    const unit = form.charCodeAt(0);
    const isSyllable = form.length === 1 && unit >= FIRST_SYLLABLE && unit <= LAST_SYLLABLE;
    const final = isSyllable ? (unit - FIRST_SYLLABLE) % FINALS : 0;
    if (final > 0) {
      clusters.push({ start, end, form: String.fromCharCode(unit - final) });
      clusters.push({ start, end, form: String.fromCharCode(NO_FINAL + final) });
    } else if (form !== "") clusters.push({ start, end, form });
    start = end;
  }
  return clusters;
}

/** Whether a cluster is the final consonant of the syllable before it. */
export function isFinal(clusters: readonly Piece[], at: number): boolean {
  return at > 0 && clusters[at].start === clusters[at - 1].start;
}

/** A form with one more cluster. A final consonant goes back into its syllable. */
export function extend(form: string, clusters: readonly Piece[], at: number): string {
  const next = clusters[at].form;
  if (form === "" || !isFinal(clusters, at)) return form + next;
  const syllable = clusters[at - 1].form.charCodeAt(0) + next.charCodeAt(0) - NO_FINAL;
  return form.slice(0, -1) + String.fromCharCode(syllable);
}
