// Which syntaxes an entry may be in, by what is known of it.
import { dotnet, likelyBraces, pythonBraces } from "./braces.js";
import { loadFluent } from "./fluent.js";
import { i18next } from "./i18next.js";
import { angular, flutter, formatjs, icu, TYPED_ARGUMENT } from "./icu.js";
import { messageFormat } from "./message-format.js";
import { apple, c, go, java, likelyPrintf, php, python, script } from "./printf.js";
import { likelyQt, qt } from "./qt.js";
import { dollar, extension, laravel, ruby } from "./sigils.js";
import type { Syntax } from "./syntax.js";
import { VUE_SIGN, vue } from "./vue.js";

const SYNTAXES = {
  apple,
  c,
  dotnet,
  extension,
  flutter,
  formatjs,
  go,
  i18next,
  icu,
  java,
  laravel,
  "message-format": messageFormat,
  php,
  python,
  "python-brace": pythonBraces,
  qt,
  ruby,
  vue,
};

/** The runtime that formats a message. `java` is `String.format`, and `message-format` is Java's `MessageFormat`. */
export type SyntaxName = keyof typeof SYNTAXES | "fluent" | "fluent-term";

/** By gettext's flags, less their `-format`. */
const FLAGGED = new Map<string, Syntax>([
  ["awk", script],
  ["c", c],
  ["csharp", dotnet],
  ["go", go],
  ["java", messageFormat],
  ["java-printf", java],
  ["javascript", script],
  ["kde", qt],
  ["kde-kuit", qt],
  ["lua", script],
  ["objc", c],
  ["perl", script],
  ["perl-brace", likelyBraces],
  ["php", php],
  ["python", python],
  ["python-brace", pythonBraces],
  ["qt", qt],
  ["qt-plural", qt],
  ["sh", dollar],
  ["tcl", script],
]);

const whenTyped = (syntax: Syntax) => ({
  ...syntax,
  sign: TYPED_ARGUMENT,
  signInTarget: TYPED_ARGUMENT,
});

/** Each reads what those before it have left, so the more particular come first. */
const LIKELY: readonly Syntax[] = [
  angular,
  whenTyped(formatjs),
  whenTyped(icu),
  i18next,
  { ...extension, sign: /\$[A-Za-z]\w*\$/ },
  ruby,
  dollar,
  { ...vue, sign: VUE_SIGN },
  likelyBraces,
  likelyPrintf,
  likelyQt,
];

/** What a flag such as `no-c-format` rules out. */
const RULED_OUT = [
  {
    flag: /^no-(?:c|objc|python|php|javascript|perl|java-printf)-format$/,
    syntaxes: [likelyPrintf],
  },
  { flag: /^no-(?:qt|kde)-format$/, syntaxes: [likelyQt] },
  { flag: /^no-(?:python-brace|perl-brace|csharp|java)-format$/, syntaxes: [likelyBraces] },
];

export interface Candidates {
  /** What the format, the catalogue or a flag names. */
  readonly named: readonly Syntax[];
  /** What the source may show beside that. */
  readonly likely: readonly Syntax[];
  /** Flags name all there is, unless the source is not valid in any of them. */
  readonly isFlagged: boolean;
}

export async function candidatesOf(
  syntax?: SyntaxName,
  flags: readonly string[] = [],
): Promise<Candidates> {
  const flagged = flags.flatMap(
    (flag) => FLAGGED.get(flag.replace(/^possible-|-format$/g, "")) ?? [],
  );
  const ruledOut = RULED_OUT.filter(({ flag }) => flags.some((given) => flag.test(given)));
  const likely = LIKELY.filter((one) => !ruledOut.some(({ syntaxes }) => syntaxes.includes(one)));
  if (flagged.length > 0) {
    return { named: [...new Set(flagged)].map(({ read }) => ({ read })), likely, isFlagged: true };
  }
  return { named: syntax ? [await syntaxNamed(syntax)] : [], likely, isFlagged: false };
}

const fluent: Partial<Record<SyntaxName, Promise<Syntax>>> = {};

function syntaxNamed(name: SyntaxName): Syntax | Promise<Syntax> {
  if (name === "fluent" || name === "fluent-term") {
    fluent[name] ??= loadFluent(name === "fluent" ? "message" : "term");
    return fluent[name];
  }
  if (Object.hasOwn(SYNTAXES, name)) return SYNTAXES[name];
  const names = [...Object.keys(SYNTAXES), "fluent"].sort().join(", ");
  const error = new RangeError(`There is no syntax named ${name}. Use one of ${names}.`);
  throw Object.assign(error, { code: "CLSTS_INVALID_OPTION" });
}
