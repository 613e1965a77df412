export * from "../index.js";
export {
  chooseDocumentEncoders,
  chooseEncoder,
  chooseEncoders,
  choosePairEncoder,
  encoderOf,
  openPack,
} from "./pack-files.js";
