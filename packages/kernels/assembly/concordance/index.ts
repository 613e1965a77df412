export { findPartner } from "./find-partner";
export { fitPair } from "./fit-pair";
export { countAmong, countTexts, countTogether, listTexts } from "./lists";
