// AssemblyScript. `src/bulk/kernels.ts` documents each kernel.
export { judgeChunk } from "./finders/judge";
export { listNegativity } from "./finders/negation/list";
export { markTexts, surveyTexts } from "./finders/survey";
export { bagKnown, bestTotal, linkWords, selectTexts } from "./linking/bags";
export { entryOfForm } from "./reading/entries";
export { indexPack } from "./reading/pack";
export { readOn, readText, rememberRun } from "./reading/runs";
export { listTrigrams } from "./reading/trigrams";
