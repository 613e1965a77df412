import type { CodeSplittingGroup, Plugin } from "rolldown";

/**
 * Modules that every run imports and many never call, by path. Each group is a file that loads when
 * one of its names is first used. A module that the start calls at its top level does not belong here.
 */
const SELDOM_CALLED = {
  plain: /kernels.src.(words.)?plain/,
  assignment: /assignment.src|kernels.src.multiply|pairing.pairings/,
  bulk: /scorers.src.bulk.(?!encoder|turns)|text.src.plain-letter/,
  turns: /scorers.src.bulk.turns/,
  scripts:
    /text.src.(rules.(clusters|cheapest-cover|cutter)|detection.(build-profile|unknown-language))/,
  lists: /detection.(count-languages|marker-words)|languages.src.(choose-document|open-reader)/,
  negations: /differences.negation.(certainty|side|unanswered|view|leanings|weights)/,
  quantities: /differences.quantities.(agreement|compose|pieces|quantity|readings|twins)\.ts/,
};

export const seldomCalled: CodeSplittingGroup[] = Object.entries(SELDOM_CALLED).map(
  ([name, test]) => ({ name: `seldom-${name}`, test, tags: ["$initial"] }),
);

/** Moves the start's `require` of each such file to the places that use it. */
export const onDemand: Plugin = {
  name: "on-demand",
  renderChunk(code) {
    const requires = /^(?:const (\w+) = )?(require\("\.\/cli-seldom-.+"\));$/gm;
    let changed = code;
    for (const [line, binding, call] of code.matchAll(requires)) {
      changed = changed.replace(line, binding ? `let ${binding};` : "");
      if (binding) changed = changed.replaceAll(`${binding}.`, `(${binding} ??= ${call}).`);
    }
    return changed;
  },
};
