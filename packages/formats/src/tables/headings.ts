// What the usual headings say of their columns.

export const SOURCE_HEADING =
  /^(?:source|src|msgid|origen|quelle|原文|源文本?|원문|оригинал|оригінал|originale?|origineel|kaynak|źródło)(?:[ _-]?(?:text|sentence|segment))?$/i;
const TARGET_HEADING =
  /^(?:target|tgt|trg|translation|msgstr|destino|traducción|ziel|übersetzung|訳文|翻訳|译文|譯文|번역문?|перевод|переклад|traduction|traduzione|tradução|vertaling|çeviri|tłumaczenie)(?:[ _-]?(?:text|sentence|segment))?$/i;

/** The headings of a pair's first and second text. */
export const PAIR_HEADINGS: readonly (readonly [RegExp, RegExp])[] = [
  [SOURCE_HEADING, TARGET_HEADING],
  [
    /^(?:text|sentence|sent|question|s)[ _-]?1$|^(?:text|sentence|sent)[ _-]?a$/i,
    /^(?:text|sentence|sent|question|s)[ _-]?2$|^(?:text|sentence|sent)[ _-]?b$/i,
  ],
  [/^(?:text|sentence|phrase|word|term)$/i, /^translation$/i],
  [/^premise$/i, /^hypothesis$/i],
  [/^query$/i, /^match$/i],
  [/^suspect_text$/, /^source_text$/],
];

export const ID_HEADING = /^(?:.*[ _-])?(?:id|key|sku|url)$/i;

/** Of columns that hold words about a pair. */
export const REMARK_HEADING =
  /^(?:comments?|descriptions?|notes?|remarks?|context|status|state|location|genre|category|domain|topic|author|date|lang|language)$/i;
