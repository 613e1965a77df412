// In XLIFF 1, each `file` element has its own languages.
import {
  chooseTag,
  distinctTags,
  foldTag,
  type Languages,
  languageError,
  matchingTags,
} from "../../language-tags.js";
import type { XmlElement } from "../xml/xml-tree.js";

const SIDES = ["from", "to"] as const;
const ATTRIBUTES = { from: "source-language", to: "target-language" };

type Side = (typeof SIDES)[number];

export interface FileChoice extends Languages {
  includes(file: XmlElement): boolean;
  /** Fails if the files met since the choice do not allow it. */
  confirm?(): void;
}

/** Chooses by the first files. If more may follow, a wanted language that they lack is awaited. */
export function chooseFiles(
  name: string,
  first: XmlElement[],
  wanted: Languages,
  continues: boolean,
): FileChoice {
  const known = first.map(languagesOf);
  const isAwaited = (side: Side, tag = wanted[side]) =>
    continues &&
    tag !== undefined &&
    tagsOf(known, side).length > 0 &&
    matchingTags(tag, everyTag(known)).length === 0;
  const awaited = SIDES.filter((side) => isAwaited(side));
  const expected = { from: wanted.from ?? known[0]?.from, to: wanted.to ?? known[0]?.to };
  const chosen = awaited.length > 0 ? [expected] : narrow(name, known, wanted);
  const [from, to] = SIDES.map((side) => tagsOf(chosen, side).at(0));
  const verdicts = new Map(
    known.map((file) => [keyOf(file), { file, fits: chosen.includes(file) }]),
  );

  function fitsLater(file: Languages): boolean {
    return SIDES.every((side) => {
      const [tag, own] = [{ from, to }[side], file[side]];
      if (tag === undefined || own === undefined) return true;
      return awaited.length > 0
        ? matchingTags(tag, [own]).length > 0
        : foldTag(tag) === foldTag(own);
    });
  }

  return {
    from,
    to,
    includes(element) {
      const file = languagesOf(element);
      const key = keyOf(file);
      const verdict = verdicts.get(key) ?? { file, fits: fitsLater(file) };
      verdicts.set(key, verdict);
      return verdict.fits;
    },
    confirm() {
      const all = Array.from(verdicts.values(), ({ file }) => file);
      for (const side of awaited) chooseTag(name, wanted[side] ?? "", tagsOf(all, side));
      narrow(name, all, wanted);
    },
  };
}

function narrow(name: string, all: Languages[], wanted: Languages): Languages[] {
  function bySide(files: Languages[], side: Side): Languages[] {
    const [tag, tags] = [wanted[side], tagsOf(files, side)];
    if (tags.length < 2) return files;
    if (tag === undefined) {
      throw languageError(name, `has more than one ${ATTRIBUTES[side]}`, everyTag(all));
    }
    const chosen = foldTag(chooseTag(name, tag, tags));
    return files.filter((file) => foldTag(file[side] ?? "") === chosen);
  }
  return bySide(bySide(all, "to"), "from");
}

function languagesOf({ attributes }: XmlElement): Languages {
  return {
    from: attributes[ATTRIBUTES.from] || undefined,
    to: attributes[ATTRIBUTES.to] || undefined,
  };
}

function keyOf({ from = "", to = "" }: Languages): string {
  return `${from} ${to}`;
}

function tagsOf(files: Languages[], side: Side): string[] {
  return distinctTags(files.flatMap((file) => file[side] ?? []));
}

function everyTag(files: Languages[]): string[] {
  return distinctTags(SIDES.flatMap((side) => tagsOf(files, side)));
}
