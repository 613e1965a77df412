export type { Language, LanguageOptions } from "../choose-encoders.js";
export type { Side } from "../detection/side.js";
export { hasPack, shippedLanguages } from "../shipped.js";
export { chooseEncoder, chooseEncoders, openPack } from "./pack-files.js";
