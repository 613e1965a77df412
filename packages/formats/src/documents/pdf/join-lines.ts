const WORD = /[\p{L}\p{M}]+(?:[-‐][\p{L}\p{M}]+)*/gu;
const BROKEN_WORD = /([-‐]?)([\p{L}\p{M}]+)[-‐]$/u;
const REST_OF_WORD = /^([\p{L}\p{M}]+)([-‐]?)/u;
/** No word is longer, and looking no further keeps the time linear. */
const CONTEXT = 64;

/** As in "Ein- und Ausgabe" and "pre- and post-war". Model-written, as are the next two. */
const CONJUNCTION = /^(?:and|or|und|oder|bzw|sowie|och|og|eller|ja|és)$/;
const HYPHENATED = /^(?:self|well|non)-...|-(?:based|known|related|specific|même|mêmes)$/;
/** Parts that are no words, and so show a break even in a document that has few. */
const BOUND_PART =
  /^(?:com|con|dis|inter|trans|be|ge|ver)-|-(?:[st]ion|ing|ment|ness|ity|ly|ed|er|ung|lich|keit|gen|ten|ción|mente)(?:e?[sn])?$/;

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3001-\u303fー・\uff01-\uff60]`;
const SPACE_IN_UNSPACED = new RegExp(`(?<=${UNSPACED}) +(?=${UNSPACED})`, "gu");
const ENDS_UNSPACED = new RegExp(String.raw`(?:${UNSPACED}|[^\s-][-‐–—]|\p{L}/)$`, "u");
const STARTS_UNSPACED = new RegExp(`^${UNSPACED}`, "u");

/** A word that a hyphen at the end of a line parts, in lower case. */
interface Break {
  head: string;
  tail: string;
  /** It has another hyphen, as "state-of-the-art" does. */
  isCompound: boolean;
}

/** Each paragraph on one line. The document's own spelling tells a real hyphen from a break. */
export function joinLines(paragraphs: readonly string[][]): string[] {
  const spelling = new Spelling(paragraphs);
  return paragraphs.map((lines) =>
    lines
      .map((line, at) => (at + 1 < lines.length ? leadInto(line, lines[at + 1], spelling) : line))
      .join("")
      .replace(SPACE_IN_UNSPACED, ""),
  );
}

/** The line as it stands before the next in running text. */
function leadInto(line: string, next: string, spelling: Spelling): string {
  const end = line.slice(-CONTEXT);
  // Portuguese and Polish repeat a real hyphen on the next line.
  if (end.endsWith("\u00ad") || (BROKEN_WORD.test(end) && /^[-‐]\p{L}/u.test(next))) {
    return line.slice(0, -1);
  }
  const broken = breakBetween(line, next);
  if (broken) {
    if (CONJUNCTION.test(broken.tail) && !spelling.has(broken.head + broken.tail)) {
      return broken.isCompound && /^\p{L}+-/u.test(next) ? line : `${line} `;
    }
    const startsName = /^\p{Lu}/u.test(next) && !(/\p{Lu}.$/u.test(end) && /^.\p{Lu}/u.test(next));
    return spelling.keepsHyphen(broken, startsName) ? line : line.slice(0, -1);
  }
  const isThai = /[ก-๙]$/.test(end) && /^[ก-๙]/.test(next);
  return isThai || ENDS_UNSPACED.test(end) || STARTS_UNSPACED.test(next) ? line : `${line} `;
}

function breakBetween(line: string, next: string): Break | undefined {
  const head = /[-‐]$/.test(line) ? BROKEN_WORD.exec(line.slice(-CONTEXT)) : null;
  const tail = head && REST_OF_WORD.exec(next);
  if (!head || !tail) return undefined;
  const isCompound = head[1] !== "" || tail[2] !== "";
  return { head: head[2].toLowerCase(), tail: tail[1].toLowerCase(), isCompound };
}

/** How a document writes its words where no line ends in them. */
class Spelling {
  /** Words, and of "a-b" also "a-b", "a-" and "-b". */
  readonly #counts = new Map<string, number>();
  /** Words such as "NetworkManager", in lower case. */
  readonly #camelCase = new Set<string>();
  /** Word processors break no words by default, so that every hyphen is real. */
  readonly #breaksWords: boolean;

  constructor(paragraphs: readonly string[][]) {
    const breaks: Break[] = [];
    let wraps = 0;
    for (const lines of paragraphs) {
      let isResumed = false;
      for (const [at, line] of lines.entries()) {
        const broken = breakBetween(line, lines[at + 1] ?? "");
        const words = line.match(WORD) ?? [];
        for (const word of words.slice(isResumed ? 1 : 0, broken ? -1 : undefined)) this.#add(word);
        if (broken) breaks.push(broken);
        isResumed = broken !== undefined;
      }
      wraps += lines.length - 1;
    }
    const whole = breaks.filter(({ head, tail }) => this.has(head + tail)).length;
    this.#breaksWords = whole > breaks.length / 10 || breaks.length > wraps / 25;
  }

  has(word: string): boolean {
    return this.#counts.has(word);
  }

  keepsHyphen({ head, tail, isCompound }: Break, startsName: boolean): boolean {
    const [parted, whole] = [`${head}-${tail}`, head + tail].map((w) => this.#counts.get(w) ?? 0);
    if (startsName) return !this.#camelCase.has(head + tail);
    if (parted !== whole) return parted > whole;
    const word = `${head}-${tail}`;
    if (head.length < 2 || tail.length < 2 || HYPHENATED.test(word)) return true;
    if (!this.#breaksWords) return !BOUND_PART.test(word);
    const areWords = this.has(head) && this.has(tail);
    return areWords && (isCompound || this.has(`${head}-`) || this.has(`-${tail}`));
  }

  #add(word: string): void {
    const parts = word.split(/[-‐]/);
    for (const [at, part] of parts.entries()) {
      this.#count(part);
      if (/\p{Ll}\p{Lu}/u.test(part)) this.#camelCase.add(part.toLowerCase());
      if (at === 0) continue;
      this.#count(`${parts[at - 1]}-${part}`);
      // "Debian-Paket" says nothing of "Datei-paket", since a capital never follows a break.
      if (!/^\p{Ll}/u.test(part)) continue;
      this.#count(`${parts[at - 1]}-`);
      this.#count(`-${part}`);
    }
  }

  #count(form: string): void {
    const key = form.toLowerCase();
    this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
  }
}
