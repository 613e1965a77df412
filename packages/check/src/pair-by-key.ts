import { PLURAL_CATEGORIES } from "@clsts/formats/internal";
import { primaryLanguage } from "@clsts/text/internal";
import type { Entry } from "./entry.js";
import { lackingForms, pluralForms } from "./plurals/cldr.js";
import { type Catalogue, catalogueOf, type KeyedPlural } from "./plurals/keyed-plurals.js";
import { settleSyntax } from "./syntax/settle-syntax.js";
import type { SyntaxName } from "./syntax/syntaxes.js";

/** A message of a file in one language. An entry of `readLocale` is one. */
export interface KeyedText {
  readonly key: string;
  readonly text: string;
  readonly line?: number;
  /** Where the format itself marks plurals: the key of the whole, and this form's category. */
  readonly plural?: { readonly key: string; readonly form: string };
  /** It is not to be translated. */
  readonly locked?: boolean;
  /** A translation may lack it. */
  readonly optional?: boolean;
  /** The key whose source it translates, if the source has none of its own. */
  readonly variantOf?: string;
  /** Android's mark on a string that is not checked as a format. */
  readonly formatted?: false;
  /** The placeholders that ARB or a browser extension declares for it. */
  readonly declared?: Readonly<Record<string, string>>;
}

export interface KeyedEntry extends Entry {
  readonly id: string;
  /** The target's line, where there is a target. */
  readonly line?: number;
}

export interface PairingOptions {
  /** The files' format, as `readLocale` names it. */
  readonly format?: string;
  /** By default it is told from the format and the source texts. */
  readonly syntax?: SyntaxName;
}

/** Before version 21, i18next had `item` and `item_plural`, or else `item_0`, `item_1` and so on. */
const OLD_PLURAL = "_plural";
/** In these a noun stays as it is after a number, so `other` alone is a whole plural. */
const UNINFLECTED = "az eu fa hu hy ka kk ky mn tk tr uz".split(" ");

/** All the languages of a catalogue share their sources. */
const settled = new WeakMap<readonly KeyedText[], { format?: string; syntax?: SyntaxName }>();

function syntaxOf(sources: readonly KeyedText[], format?: string): SyntaxName | undefined {
  const known = settled.get(sources);
  if (known && known.format === format) return known.syntax;
  const syntax = settleSyntax(
    format,
    sources.map(({ text }) => text),
  );
  settled.set(sources, { format, syntax });
  return syntax;
}

/**
 * Pairs two languages' messages in the source's order. A plural gives an entry for each form that
 * the target has or that `language` needs. Other keys that only the target has are left out,
 * so no sources give `[]`.
 */
export function pairByKey(
  sourceTexts: readonly KeyedText[],
  targetTexts: readonly KeyedText[],
  language: string,
  { format, syntax = syntaxOf(sourceTexts, format) }: PairingOptions = {},
): KeyedEntry[] {
  const primary = primaryLanguage(language);
  const [sources, targets] = [sourceTexts, targetTexts].map((texts) => catalogueOf(texts, format));
  const definedFor = definitions(sources, targets, format, syntax);

  function pair(id: string, source: KeyedText, plural?: Entry["plural"]): KeyedEntry[] {
    const target = targets.texts.get(id);
    if (source.locked || target?.locked || (source.optional && !target)) return [];
    const own = syntax === "fluent" && id.startsWith("-") ? "fluent-term" : syntax;
    const defined = definedFor(source, target);
    return [
      {
        id,
        source: source.text,
        target: target?.text,
        line: target?.line,
        ...(own && source.formatted !== false && { syntax: own }),
        ...(plural && { plural }),
        ...(defined && { defined }),
      },
    ];
  }

  /** `bare` is the source's key without a form, which i18next shows for any form that it lacks. */
  function pairForms(key: string, general: KeyedText, bare?: KeyedText): KeyedEntry[] {
    const [ours, theirs] = [sources.plurals.get(key), targets.plurals.get(key)];
    const { keyOf, isOrdinal, fallsBack } = (ours ?? theirs) as KeyedPlural;
    const type = isOrdinal ? "ordinal" : "cardinal";
    const sourceOf = (form: string) => ours?.forms.get(form) ?? (form === "one" ? bare : undefined);
    const texts = PLURAL_CATEGORIES.flatMap((form) => sourceOf(form)?.text ?? []);
    const pairForm = (form: string, id: string) =>
      pair(id, sourceOf(form) ?? general, {
        form,
        sources: texts,
        ...(isOrdinal && { isOrdinal }),
      });

    const ids = new Map([...(theirs?.forms ?? [])].map(([form, text]) => [form, text.key]));
    const needed = [...pluralForms(primary, type).keys()];
    if (targets.texts.has(key) && (bare || !sources.texts.has(key))) {
      if (ids.size === 0 && (!bare || !needed.includes("one"))) return pairForm("other", key);
      if (!ids.has("one") && needed.includes("one")) ids.set("one", key);
    }
    let lacking = needed.length > 0 ? needed : ["other"];
    if (fallsBack && ids.has("other")) {
      const isOneText = UNINFLECTED.includes(primary) || new Set(texts).size <= 1;
      lacking = isOneText ? [] : lackingForms([...ids.keys()], "other", primary, type);
    }
    return PLURAL_CATEGORIES.filter((form) => ids.has(form) || lacking.includes(form)).flatMap(
      (form) => pairForm(form, ids.get(form) ?? (form === "one" && bare ? key : keyOf(form))),
    );
  }

  function pairOldForms(stem: string, singular: KeyedText, plural: KeyedText): KeyedEntry[] {
    const count = pluralForms(primary).size;
    const has = (key: string) => targets.texts.has(key);
    const isNumbered = has(`${stem}_0`) || (count > 2 && !has(stem + OLD_PLURAL));
    const numbered = PLURAL_CATEGORIES.map((_, form) => `${stem}_${form}`).filter(
      (key, form) => form < count || has(key),
    );
    const named = count === 1 ? [stem] : [stem, stem + OLD_PLURAL];
    const texts = [singular.text, plural.text];
    return (isNumbered ? numbered : named).flatMap((key, form, keys) =>
      pair(key, form === 0 && keys.length > 1 ? singular : plural, { form, sources: texts }),
    );
  }

  /** A lone `gender_other` is no plural, nor is it beside `gender`. */
  function isPlural(key: string): boolean {
    const [ours, theirs] = [sources.plurals.get(key), targets.plurals.get(key)];
    const general = ours?.forms.get("other");
    if (!ours || !general) return false;
    const forms = new Set([...ours.forms.keys(), ...(theirs?.forms.keys() ?? [])]);
    return general.plural !== undefined || forms.size > 1 || /\{\s*count\b/.test(general.text);
  }

  function bareOf(key: string): KeyedText | undefined {
    const plural = sources.plurals.get(key);
    return plural && !plural.fallsBack && !plural.forms.has("one") && isPlural(key)
      ? sources.texts.get(key)
      : undefined;
  }

  function pairSource(source: KeyedText): KeyedEntry[] {
    const { key } = source;
    const whole = sources.wholes.get(key);
    if (whole && isPlural(whole.key)) {
      return whole.form === "other" ? pairForms(whole.key, source, bareOf(whole.key)) : [];
    }
    if (bareOf(key)) return [];
    if (sources.hasSuffixes) {
      const oldPlural = sources.texts.get(key + OLD_PLURAL);
      if (oldPlural) return pairOldForms(key, source, oldPlural);
      if (key.endsWith(OLD_PLURAL) && sources.texts.has(key.slice(0, -OLD_PLURAL.length)))
        return [];
    }
    // A language may need a plural where the source has one text for all counts.
    if (format === "android" || sources.plurals.has(key) || !targets.plurals.has(key))
      return pair(key, source);
    return [
      ...(targets.texts.has(key) ? pair(key, source) : []),
      ...pairForms(key, source).filter(isTranslated),
    ];
  }

  const variants = targetTexts.flatMap(({ key, variantOf = "", plural }) => {
    const source = sources.texts.has(key) ? undefined : sources.texts.get(variantOf);
    return source && !plural ? pair(key, source) : [];
  });
  return [...[...sources.texts.values()].flatMap(pairSource), ...variants];
}

function isTranslated({ target }: Entry): boolean {
  return target !== undefined;
}

/** What a translation may name beside its source's fields. */
function definitions(sources: Catalogue, targets: Catalogue, format?: string, syntax?: SyntaxName) {
  const keysOf = ({ texts, plurals }: Catalogue) => [...texts.keys(), ...plurals.keys()];
  let messages: Set<string> | undefined;
  return (source: KeyedText, target?: KeyedText): Entry["defined"] => {
    const spelled = (text: KeyedText | undefined, spell: (name: string) => string) =>
      new Set(Object.keys(text?.declared ?? {}).map(spell));
    if (format === "extension") return spelled(target, (name) => `$${name.toUpperCase()}$`);
    if (source.declared) return spelled(source, (name) => `{${name}}`);
    // Only a translation that refers to another message needs them.
    if (syntax !== "fluent" && !/\$t\(|@[.:]/.test(target?.text ?? "")) return undefined;
    messages ??= new Set([sources, targets].flatMap(keysOf));
    return messages;
  };
}

/** The messages of a translation that its source no longer has. */
export function obsoleteKeys<Text extends KeyedText>(
  sources: readonly KeyedText[],
  targets: readonly Text[],
  options: PairingOptions = {},
): Text[] {
  const used = new Set(sources.flatMap(({ key, plural }) => [key, plural?.key]));
  for (const { id } of pairByKey(sources, targets, "und", options)) used.add(id);
  const isTerm = (key: string) => options.format === "fluent" && key.startsWith("-");
  return targets.filter(
    ({ key, plural, locked, variantOf }) =>
      !used.has(key) &&
      !(plural && used.has(plural.key)) &&
      !locked &&
      !variantOf &&
      !isTerm(key) &&
      !key.startsWith("@"),
  );
}
