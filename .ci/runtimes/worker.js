import en from "./en.pack";
import es from "./es.pack";
import { work } from "./work.js";

export default {
  async fetch({ url }) {
    const options = url.endsWith("/packs") ? { packs: { en, es } } : {};
    return Response.json(await work(options).catch(({ code, message }) => ({ code, message })));
  },
};
