import type { Plugin } from "rolldown";
import { Visitor } from "rolldown/utils";

/**
 * V8 builds a literal's Unicode classes just to check its syntax, even in a function that never runs.
 * So each such literal becomes a call of `RegExp`, made when it is first reached.
 */
export const patternsAtRunTime: Plugin = {
  name: "patterns-at-run-time",
  renderChunk(code) {
    if (!code.includes("\\p{")) return null;
    const program = this.parse(code);
    const constants = program.body.flatMap((statement) =>
      statement.type === "VariableDeclaration"
        ? statement.declarations.map(({ init }) => init)
        : [],
    );
    let [changed, copied] = ["", 0];
    const names: string[] = [];
    new Visitor({
      Literal(node) {
        if (!("regex" in node) || !/\\p\{/i.test(node.regex.pattern)) return;
        const { pattern, flags } = node.regex;
        // One that keeps its place in a text cannot be shared between the calls of a function.
        if (/[gy]/.test(flags) && !constants.includes(node)) return;
        const name = `__pattern${names.length}`;
        const call = `RegExp(${JSON.stringify(pattern)}, "${flags}")`;
        changed += `${code.slice(copied, node.start)}(${name} ??= ${call})`;
        copied = node.end;
        names.push(name);
      },
    }).visit(program);
    return names.length === 0 ? null : `${changed}${code.slice(copied)}\nvar ${names};`;
  },
};
