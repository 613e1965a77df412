// For the other clsts packages of the same version. Any release may change it.
export { type PackedTexts, packTexts, unpackTexts } from "./briefing.js";
export { type Corpus, updatePostings } from "./corpus/corpus.js";
export { fetchWhole } from "./corpus/fetch.js";
export { type DedupeOptions, dedupeOn } from "./dedupe.js";
export {
  createLeaderboards,
  FREE,
  type Leaderboards,
  type RankRequest,
} from "./exact/leaderboards.js";
export { type Host, type Hosting, LocalHost, onCallingThread } from "./host.js";
export { type Collection, hasIds } from "./indexing/collection.js";
export { type Assignment, type Draft, type Drafting, drafterFor } from "./indexing/draft.js";
export { remembering } from "./indexing/encoding.js";
export { checkEntry } from "./indexing/entries.js";
export { Index, type Site } from "./indexing/text-index.js";
export { layOutTexts, type Texts } from "./layout/texts.js";
export { checkOptions } from "./limits.js";
export { mineOn } from "./mining/mine.js";
export { openIndexAt } from "./open-index.js";
export { searchOn } from "./search.js";
export {
  createShortlists,
  type ShortlistRequest,
  type Shortlists,
  setShortlists,
} from "./shortlist/shortlists.js";
export type { Pairs, Sides } from "./workload.js";
