export type {
  Catalogue,
  Checked,
  CheckedFile,
  LanguageFile,
  LeftOut,
  ProjectCheck,
  Report,
} from "./results.js";
