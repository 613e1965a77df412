import en from "clsts/packs/en.pack";
import es from "clsts/packs/es.pack";
import { work } from "./work.js";

work({ packs: { en, es } }).then((results) => console.log(JSON.stringify(results)));
