import { openParcelCheck } from "@clsts/check/internal";
import { serveBatches } from "@clsts/kernels/node/internal";
import { RecentPacks } from "../languages.js";
import type { Briefing } from "./threads.js";

serveBatches(async (briefing: Briefing) => {
  const packs = new RecentPacks();
  const [source, target] = [await packs.open(briefing.from), await packs.open(briefing.to)];
  return openParcelCheck({ ...briefing, encoders: source && target && [source, target] });
});
