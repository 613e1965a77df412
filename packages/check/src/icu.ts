import {
  isLiteralElement,
  isPluralElement,
  isPoundElement,
  isSelectElement,
  type MessageFormatElement,
  type PluralElement,
  parse,
  type SelectElement,
} from "@formatjs/icu-messageformat-parser";

/** A plain `{name}` is also Python's and .NET's, in whose messages an apostrophe quotes nothing. */
const TYPED_ARGUMENT =
  /(?<!\{)\{\s*[\p{L}\d_]+\s*,\s*(?:(?:plural|selectordinal|select)\b|(?:number|date|time)\s*[,}])/u;

export interface IcuMessage {
  /** The text of the `other` branches, which every language has. */
  readonly text: string;
  /** The text of all branches. */
  readonly literals: string[];
  readonly names: string[];
  readonly plurals: PluralElement[];
  readonly selects: SelectElement[];
  /** The arguments whose values the `other` branches print, by name or as `#`. */
  readonly printed: string[];
}

/** `undefined` for a text that is not in ICU MessageFormat. */
export function readIcu(text: string): IcuMessage | "invalid" | undefined {
  if (!TYPED_ARGUMENT.test(text)) return undefined;
  try {
    const elements = parse(text, { ignoreTag: true, shouldParseSkeletons: false });
    const all = elements.flatMap(descendants);
    return {
      text: generalText(elements),
      literals: all.filter(isLiteralElement).map(({ value }) => value),
      names: all.flatMap((part) =>
        isLiteralElement(part) || isPoundElement(part) ? [] : [part.value],
      ),
      plurals: all.filter(isPluralElement),
      selects: all.filter(isSelectElement),
      printed: printedNames(elements),
    };
  } catch {
    return "invalid";
  }
}

function descendants(element: MessageFormatElement): MessageFormatElement[] {
  if (!isPluralElement(element) && !isSelectElement(element)) return [element];
  const branches = Object.values(element.options);
  return [element, ...branches.flatMap(({ value }) => value.flatMap(descendants))];
}

function generalText(elements: MessageFormatElement[]): string {
  const pieces = elements.map((element) => {
    if (isLiteralElement(element)) return element.value;
    const branches = isPluralElement(element) || isSelectElement(element);
    return branches ? generalText(element.options.other.value) : " ";
  });
  return pieces.join("");
}

function printedNames(elements: MessageFormatElement[], counted?: string): string[] {
  return elements.flatMap((element) => {
    if (isLiteralElement(element)) return [];
    if (isPoundElement(element)) return counted ?? [];
    if (isPluralElement(element)) return printedNames(element.options.other.value, element.value);
    if (isSelectElement(element)) return printedNames(element.options.other.value, counted);
    return element.value;
  });
}
