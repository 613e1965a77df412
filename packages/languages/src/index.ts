export {
  chooseEncoder,
  chooseEncoders,
  type LanguageOptions,
  type Side,
} from "./choose-encoders.js";
export { shippedLanguages } from "./shipped.js";
