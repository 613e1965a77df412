export type { LanguageOptions, Side } from "../choose-encoders.js";
export { shippedLanguages } from "../shipped.js";
export { chooseEncoder, chooseEncoders, openPack } from "./pack-files.js";
