/** Enough for a product's name or a URL. */
const MAXIMUM_ENTITY_LENGTH = 500;
const MAXIMUM_EXPANSION = 10_000_000;
const DECLARATION = /<!ENTITY\s+([\w.-]+)\s+(?:"([^"<]*)"|'([^'<]*)')\s*>/g;

/**
 * Adds the short texts that a DOCTYPE itself spells out, as Android apps do with their name, to a
 * parser's `entities`. Any other entity stays undefined, so using it is an error.
 */
export function defineOwnEntities(doctype: string, entities: Record<string, string>): void {
  let room = MAXIMUM_EXPANSION;
  for (const [, name, double, single] of doctype.matchAll(DECLARATION)) {
    const written = double ?? single;
    if (name in entities || written.length > MAXIMUM_ENTITY_LENGTH) continue;
    const pieces = written.split(/&([^&;]*);/).map((piece, at) => {
      if (at % 2 === 0) return piece;
      const code = /^#(?:\d+|x[\da-f]+)$/i.test(piece) ? Number(`0${piece.slice(1)}`) : 0;
      return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : entities[piece];
    });
    const text = pieces.join("");
    if (pieces.some((piece) => piece === undefined) || text.length > MAXIMUM_ENTITY_LENGTH)
      continue;
    Object.defineProperty(entities, name, {
      get() {
        room -= text.length;
        return room >= 0 ? text : undefined;
      },
    });
  }
}
