import { codeOf, inputError } from "@clsts/errors";
import { localeFormatOf, type TranslationFormat } from "@clsts/formats";
import { TRANSLATION_FORMATS } from "@clsts/formats/internal";
import { type Command, Option } from "commander";
import { usageError } from "../../errors.js";
import { hasTranslationName } from "../../input/translations.js";
import { examples } from "../../options/examples.js";
import { addInputOptions } from "../../options/input.js";
import { addPackOptions } from "../../options/pack.js";
import { languageTag, positiveNumber, wholeNumber } from "../../options/values.js";
import { formatOfName } from "../../output/translation-format.js";
import { VECTORS_HELP, WORDS_HELP } from "../../vectors/open.js";
import { VECTOR_FORMATS, type VectorFormat } from "../../vectors/write.js";
import { DEFAULT_MEGABYTES } from "./pack.js";
import { convertTranslations, type TranslationFlags } from "./translations.js";
import { convertVectors, type VectorConversionFlags } from "./vectors.js";

type Flags = Omit<TranslationFlags, "format"> &
  Omit<VectorConversionFlags, "format"> & {
    format?: TranslationFormat | VectorFormat;
  };

const VECTOR_NAME = /\.(vec|bin|pack|npy)(\.gz)?$/i;
const FOR_TRANSLATIONS = ["source", "from", "to", "columns", "delimiter", "header"] as const;
const FOR_VECTORS = ["limit", "words", "language", "space", "maximumSize", "licence"] as const;

export function define(command: Command): void {
  const format = new Option(
    "--format <name>",
    "the results' format (default: by the extension of --out)",
  );
  command
    .summary("write translations or word vectors in another format")
    .description(
      "Convert between TMX, XLIFF 1.2 and 2.0, PO, CSV, TSV and JSONL, and say what is lost. " +
        "Qt's .ts and Xcode's .xcstrings are read too, and with --source so are locale files of " +
        "one language: JSON, ARB, Android XML, .strings, .stringsdict, YAML, .properties, Fluent and resx. " +
        "Or write word vectors (word2vec, GloVe, fastText, spaCy, floret, npy) as word2vec text " +
        "or binary, or as a pack. The input may be gzip. It is taken for vectors unless a file's " +
        "extension or an option, such as --format, says that it holds translations.",
    )
    .argument("<input>", `a file of translations, or ${VECTORS_HELP}`)
    .optionsGroup("Languages of translations:")
    .option("--source <file>", "the original of a locale file that has one language")
    .option("--from <tag>", "the source, such as en (default: the file's)", languageTag)
    .option("--to <tag>", "the target, such as pt-BR (default: the file's)", languageTag);
  addInputOptions(command, "the two columns or JSON keys of texts (default: detected)");
  command
    .optionsGroup("Output:")
    .addOption(format.choices([...TRANSLATION_FORMATS, ...VECTOR_FORMATS]))
    .option(
      "--out <file>",
      "write here, whole or not at all; .gz compresses all but packs (default: standard output)",
    )
    .optionsGroup("Vectors:")
    .option("--limit <n>", "read only the first n words", wholeNumber(1))
    .option("--words <file>", WORDS_HELP);
  addPackOptions(command);
  command
    .option("--space <language>", "the tag or pack whose space the vectors are already in")
    .option(
      "--maximum-size <megabytes>",
      `keep the first words that fit (default: ${DEFAULT_MEGABYTES})`,
      positiveNumber,
    )
    .addHelpText(
      "after",
      examples(
        "convert memory.tmx --from de --to en --format jsonl",
        "convert de.po --from en --out de.xlf",
        "convert de.yml --source en.yml --out de.xlf",
        "convert cc.cy.300.bin.gz --limit 200000 --out welsh.vec",
        "convert hr_core_news_lg --words croatian.txt --out croatian.bin",
        "convert mapped.vec --language cy --space en --out welsh.pack",
      ),
    )
    .action(run);
}

async function run(input: string, flags: Flags): Promise<void> {
  const vectorFormat = VECTOR_FORMATS.find((name) => name === flags.format);
  const format = TRANSLATION_FORMATS.find((name) => name === flags.format);
  const given = (names: readonly (keyof Flags)[]) =>
    names.some((name) => flags[name] !== undefined);
  const locale = localeFormatOf(input);
  // JSON may as well be lines of pairs.
  if (flags.source === undefined && locale !== undefined && locale !== "json") {
    throw usageError(`${input} has one language. Name its original with --source.`);
  }
  const isTranslations =
    (format ?? locale) !== undefined || hasTranslationName(input) || given(FOR_TRANSLATIONS);
  const isVectors = vectorFormat !== undefined || VECTOR_NAME.test(input) || given(FOR_VECTORS);
  if (isTranslations && isVectors) {
    throw usageError(
      "This mixes translations with word vectors. --limit, --words, the options of packs and " +
        `the formats ${VECTOR_FORMATS.join(", ")} are for vectors only; the other formats, ` +
        "--source, --from, --to and the options of tables are for translations.",
    );
  }
  // A table or a .txt file may hold either, so the name of the output decides, if there is one.
  const named = formatOfName(flags.out ?? input);
  if (isTranslations || (named && !isVectors))
    await convertTranslations(input, { ...flags, format });
  else {
    await convertVectors(input, { ...flags, format: vectorFormat }).catch((error: unknown) => {
      throw isVectors ? error : withOtherReading(error);
    });
  }
}

/** Nothing said that the input is vectors, so it may as well be translations. */
function withOtherReading(error: unknown): unknown {
  if (!(error instanceof Error) || codeOf(error) !== "CLSTS_INVALID_VECTORS") return error;
  const hint = "If it holds translations, give --format, such as --format jsonl.";
  return inputError("CLSTS_INVALID_VECTORS", `${error.message} ${hint}`);
}
