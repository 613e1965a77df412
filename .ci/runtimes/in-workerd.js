// Prints the answers of the bundled worker, with its packs and without.
import { Miniflare } from "miniflare";

const workerd = new Miniflare({
  cf: false,
  compatibilityDate: "2026-07-01",
  modules: [
    { type: "ESModule", path: "worker.bundle.js" },
    { type: "Data", path: "en.pack" },
    { type: "Data", path: "es.pack" },
  ],
});
try {
  const ask = async (path) => (await workerd.dispatchFetch(`http://localhost/${path}`)).json();
  console.log(JSON.stringify([await ask("packs"), await ask("none")]));
} finally {
  await workerd.dispose();
}
