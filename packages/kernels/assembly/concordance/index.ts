export { fitPair } from "./fit-pair";
export { countAmong, countTexts, countTogether, listTexts, sampleTexts } from "./lists";
