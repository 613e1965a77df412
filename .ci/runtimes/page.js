import en from "clsts/packs/en.pack?url";
import es from "clsts/packs/es.pack?url";
import { work } from "./work.js";

work({ packs: { en, es } }).then(console.log);
