import { streamTranslations, type TranslationFormat } from "../../src/index.js";
import { Conversion } from "../../src/internal.js";
import { type Content, sourceOf } from "../sources.js";

/** An English and German file in another format, and what that dropped or changed. */
export async function convert(content: Content, format: TranslationFormat, sizes?: number[]) {
  const open = async () =>
    new Conversion(
      await streamTranslations(sourceOf(content, sizes), { from: "en", to: "de" }),
      format,
    );
  const conversion = await open();
  let text = "";
  for await (const piece of conversion.pieces(await (await open()).details())) text += piece;
  return { text, counts: Object.fromEntries([...conversion.dropped, ...conversion.changed]) };
}
