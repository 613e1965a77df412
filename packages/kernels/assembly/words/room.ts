// The addresses in this thread's room. `layout.ts` says what each is for.
import * as layout from "../../src/words/layout";
import * as env from "../env";

/**
 * Only a module that helper threads run is given its room. Elsewhere a constant is quicker, and keeps
 * a module's two binaries so alike that they compress to little more than one.
 */
const room = ASC_FEATURE_THREADS && isDefined(RUNS_ON_HELPERS) ? env.room : 0;

export const SOLVER = room + layout.SOLVER;
export const SOURCE = room + layout.SOURCE;
export const TARGET = room + layout.TARGET;
export const PRODUCTS = room + layout.PRODUCTS;
export const CLOSEST = room + layout.CLOSEST;
export const SURVEY = room + layout.SURVEY;
export const SCRATCH = room + layout.SCRATCH;
export const BAGS = room + layout.BAGS;
export const BAG_PRODUCTS = room + layout.BAG_PRODUCTS;
export const PLACES = room + layout.PLACES;
export const SIDES = room + layout.SIDES;
export const SEAT_COUNTS = room + layout.SEAT_COUNTS;
export const STANDINGS = room + layout.STANDINGS;
export const SEATED = room + layout.SEATED;
export const COMMON_PRODUCTS = room + layout.COMMON_PRODUCTS;
