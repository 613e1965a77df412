export * from "../index.js";
export {
  chooseEncoder,
  chooseEncoders,
  choosePairEncoder,
  encoderOf,
  openPack,
} from "./pack-files.js";
