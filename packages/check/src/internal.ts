// For the other clsts packages of the same version. Any release may change it.
export { checkBlocks, openParcelCheck, type ParcelCheck, type Sharing } from "./check.js";
export { type Network, oddsOf } from "./meaning/network.js";
export { SUSPICIONS, type SuspicionKind, type WeighedSuspicion } from "./meaning/suspicion.js";
