// Fluent: https://projectfluent.org/fluent/guide/
import { PLURAL_CATEGORIES } from "@clsts/formats/internal";
import type * as Ast from "@fluent/syntax";
import {
  blankAllBut,
  type Choice,
  type Field,
  type Reading,
  refuse,
  type Span,
  type Syntax,
} from "./syntax.js";

const PREFIX = "m = ";
const BUILT_IN = ["NUMBER", "DATETIME"];

/** A term's variables are its own affair: each language passes it what its grammar needs. */
export async function loadFluent(of: "message" | "term"): Promise<Syntax> {
  const { FluentParser } = await import("@fluent/syntax");
  const parser = new FluentParser({ withSpans: true });
  return {
    read(text) {
      if (!/[{}]/.test(text)) return { rest: text, fields: [] };
      const [entry, more] = parser.parse(PREFIX + text.replaceAll("\n", "\n ")).body;
      if (entry.type === "Message" && entry.value && !more) {
        const reading = readPattern(text, entry.value);
        return of === "message"
          ? reading
          : { ...reading, fields: reading.fields.filter(isReference) };
      }
      const junk = more ?? entry;
      const cause = junk.type === "Junk" ? ` (${junk.annotations[0]?.message})` : "";
      return refuse(text, `is not valid Fluent${cause}`);
    },
  };
}

function isReference({ role }: Field): boolean {
  return role === "reference" || role === "shared";
}

function readPattern(text: string, root: Ast.Pattern): Reading {
  const fields: Field[] = [];
  const choices: Choice[] = [];
  const literals: Span[] = [];
  // Where each newline is in what was parsed, in which a space follows it.
  const newlines = [...text.matchAll(/\n/g)].map(({ index }, at) => PREFIX.length + index + at);
  const offsetOf = (parsed = 0) =>
    parsed - PREFIX.length - newlines.filter((at) => at + 1 < parsed).length;
  const spanOf = ({ span }: Ast.SyntaxNode) => ({
    start: offsetOf(span?.start),
    end: offsetOf(span?.end),
  });

  function visitPattern({ elements }: Ast.Pattern): void {
    for (const element of elements) {
      if (element.type === "TextElement") literals.push(spanOf(element));
      else visit(element.expression, spanOf(element));
    }
  }

  function visit(node: Ast.Expression, span: Span, role?: "selector"): void {
    if (node.type === "Placeable") visit(node.expression, span, role);
    else if (node.type === "SelectExpression") visitSelect(node);
    else if (node.type === "VariableReference")
      fields.push({ ...span, name: `$${node.id.name}`, role });
    else if (node.type === "MessageReference") {
      const name = node.attribute ? `${node.id.name}.${node.attribute.name}` : node.id.name;
      fields.push({ ...span, name, role: "reference" });
    } else if (node.type === "TermReference" && !role) {
      fields.push({ ...span, name: `-${node.id.name}`, role: "shared" });
      for (const argument of node.arguments?.positional ?? []) visit(argument, span);
    } else if (node.type === "FunctionReference") {
      // Firefox's PLATFORM() is there for any translation to select by.
      if (!role && !BUILT_IN.includes(node.id.name))
        fields.push({ ...span, name: `${node.id.name}()` });
      for (const argument of node.arguments.positional) visit(argument, span, role);
    }
  }

  function visitSelect({ selector, variants }: Ast.SelectExpression): void {
    const [span, before] = [spanOf(selector), fields.length];
    visit(selector, span, "selector");
    const written = text.slice(span.start, span.end);
    const branches = variants.map((variant) => ({
      ...spanOf(variant),
      key: variant.key.type === "Identifier" ? variant.key.name : `=${variant.key.value}`,
    }));
    const isCounted = branches.some(
      ({ key }) => key[0] === "=" || (key !== "other" && PLURAL_CATEGORIES.includes(key)),
    );
    const plural = written.includes('"ordinal"') ? "ordinal" : "cardinal";
    choices.push({
      argument: fields[before]?.name ?? written,
      kind: isCounted ? plural : "select",
      branches,
      fallback: branches[variants.findIndex((variant) => variant.default)],
    });
    for (const { value } of variants) visitPattern(value);
  }

  visitPattern(root);
  return { rest: blankAllBut(text, literals), fields, choices };
}
