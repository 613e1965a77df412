import type { Token } from "@clsts/text";
import type { Fault } from "../entry.js";

const ANY_ADDRESS = /:\/\/|www\.|@(?<=\w@)\w/;
/** In ASCII only, since Chinese, Japanese, Korean and Thai words follow with no space. */
const ADDRESS =
  /(?:\b(?:https?|ftp):\/\/|\bwww\.)[\w\-.~:/?#@!$&*+,;=%]*[\w/=#]|(?<![\w.+%$-])[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}/gi;
/** It only shows what to type, so it may be translated. */
const SPECIMEN =
  /^(?:\w+:\/\/)?(?:[^/]*[@.])?(?:example|(?:your|my)?-?(?:domain|company|site|server|e?mail))\.\w+\/?$|^(?:you|your\w*|user\w*|name|john\S*|jane\S*)@|^\w+:\/\/[^.]*$/i;
const LINK = /\[[^[\]]+\]\([^()\s]+/g;
/** The ending of a case, as in Finnish and Hungarian. */
const CASE_ENDING = /(?<=\.[a-z]{2,4})[-:][a-z]{1,4}$/;

/** Finds a web or e-mail address that was changed, dropped or brought in. A page in the target's language is none. */
export function compareAddresses(
  source: string,
  target: string,
  { from, to }: { from: string; to: string },
): Fault | undefined {
  if (!ANY_ADDRESS.test(source) && !ANY_ADDRESS.test(target)) return undefined;
  const [expected, found] = [addressesIn(source), addressesIn(target)];
  const dropped = without(expected, found, [from, to]).find(({ text }) => !SPECIMEN.test(text));
  const added = without(found, expected, [from, to]).at(0);
  if (dropped && added) {
    // A site of the target's language, such as its Wikipedia, names its pages in that language.
    if (added.text.includes(`//${to}.`) && dropped.text.includes(`//${from}.`)) return undefined;
    const reason = `The translation has ${added.text} where the source has ${dropped.text}.`;
    return {
      problem: "url",
      reason,
      differences: [{ kind: "name", source: dropped, target: added }],
    };
  }
  if (dropped) {
    const reason = `The translation lacks ${dropped.text}.`;
    return { problem: "url", reason, differences: [{ kind: "omission", source: dropped }] };
  }
  // Translators do add an e-mail address, for reports on their own work.
  if (!added?.text.includes("://") || found.length <= expected.length) return undefined;
  const reason = `The translation has ${added.text}, and the source does not.`;
  return { problem: "url", reason, differences: [{ kind: "addition", target: added }] };
}

/** A space or a full-width bracket between `]` and `(` is enough to undo a link. */
export function compareLinks(source: string, target: string): Fault | undefined {
  if (!source.includes("](")) return undefined;
  const [expected, found] = [source, target].map((text) => text.match(LINK)?.length ?? 0);
  if (found >= expected) return undefined;
  return { problem: "url", reason: "A Markdown link, [text](address), is lost or broken." };
}

function without(addresses: Token[], others: Token[], languages: string[]): Token[] {
  const known = new Set(others.map(({ text }) => neutral(text, languages)));
  return addresses.filter(({ text }) => !known.has(neutral(text, languages)));
}

function addressesIn(text: string): Token[] {
  return Array.from(text.matchAll(ADDRESS), ({ 0: address, index: start }) => ({
    text: address,
    start,
    end: start + address.length,
  }));
}

/** Without the parts that choose a language, as `/de/`, `de.` and `?hl=de-AT` do. */
function neutral(address: string, languages: string[]): string {
  return address
    .replace(CASE_ENDING, "")
    .replace(/^[^/]*(?:\/\/[^/]*)?/, (host) => host.toLowerCase())
    .replace(/[?&](?:hl|lang|language|locale)=[\w-]+/, "")
    .split(/[/.]/)
    .filter((part) => part && !languages.includes(part.replace(/[-_][a-z]{2,4}$/i, "")))
    .join("/");
}
