export {
  chooseEncoder,
  chooseEncoders,
  type Language,
  type LanguageOptions,
} from "./choose-encoders.js";
export type { Side } from "./detection/side.js";
export { hasPack, shippedLanguages } from "./shipped.js";
