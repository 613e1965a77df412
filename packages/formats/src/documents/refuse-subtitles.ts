import { inputError } from "@clsts/errors";

const STARTS = Object.entries({
  "SubStation Alpha": /^\s*\[Script Info\]/i,
  TTML: /^\s*(?:<\?xml[^>]*>\s*)?<(?:tt:)?tt\s[^>]*xmlns/,
  SBV: /^\s*\d+:\d\d:\d\d\.\d{3},\d+:\d\d:\d\d\.\d{3}/,
});

/** Read as text, subtitles in these formats would give their times and styles as sentences. */
export function refuseOtherSubtitles(name: string, text: string): void {
  const [format] = STARTS.find(([, start]) => start.test(text)) ?? [];
  if (format === undefined) return;
  const message = `${name} holds subtitles in the ${format} format. Save them as SRT or WebVTT.`;
  throw inputError("CLSTS_INVALID_DOCUMENT", message);
}
