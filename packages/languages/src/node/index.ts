export * from "../index.js";
export {
  chooseDocumentEncoders,
  chooseEncoder,
  chooseEncoders,
  choosePairEncoder,
  encoderOf,
  openPack,
  openReader,
} from "./pack-files.js";
