// `substitutionLoss` of `src/differences/substitution.ts`.
import { CLOSEST, PRODUCTS, SURVEY } from "../../../kernels/assembly/words/room";
import { survey, weighContrasts } from "../../../kernels/assembly/words/survey";
import {
  ALLOWANCE,
  CONTRAST_BASE,
  CONTRAST_PER_SIMILARITY,
  FADE_FROM,
  FADE_TO,
  GIST_COST,
  MISSING_COST,
  ONSET_FROM,
  ONSET_TO,
  PRESENT,
} from "../../src/constants";
import { writeClosest } from "../linking/closest";
import { needTraits } from "./learned";
import { source, target } from "./side";

export function ramp(value: f64, from: f64, to: f64): f64 {
  return max<f64>(0, min<f64>(1, (value - from) / (to - from)));
}

export function substitutionLoss(score: f64, words: f64): f64 {
  const share = ramp(words, ONSET_FROM, ONSET_TO) * (1 - ramp(words, FADE_FROM, FADE_TO));
  if (share === 0) return 0;
  const rows = source.count;
  const columns = target.count;
  for (let row = 0; row < rows; row++) {
    needTraits(source.entryAt(row));
    // `weighContrasts` reads no other cells.
    const column = source.partnerOf(row);
    if (column >= 0) store<f32>(PRODUCTS + (row * columns + column) * 4, <f32>source.linkOf(row));
  }
  for (let column = 0; column < columns; column++) needTraits(target.entryAt(column));
  writeClosest(CLOSEST, CLOSEST + ((rows + 3) & ~3) * 8);
  survey(rows, columns, PRESENT);
  const cost = MISSING_COST * load<f64>(SURVEY) + GIST_COST * (score - load<f64>(SURVEY, 8));
  if (Number.isNaN(cost)) return 0;
  const contrasts = weighContrasts(rows, columns, CONTRAST_BASE, CONTRAST_PER_SIMILARITY);
  return share * max<f64>(0, cost + contrasts - ALLOWANCE);
}
