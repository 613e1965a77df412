export { fetchCondaPackage } from "./fetch.js";
export { rankWords } from "./frequencies.js";
