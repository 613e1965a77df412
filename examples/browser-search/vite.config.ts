import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };

const packs = Object.keys(manifest.dependencies).filter((name) => name.startsWith("@clsts/lang-"));

// The dev server moves installed packages' code to its cache, where `packUrl` misses the pack.
export default defineConfig({ optimizeDeps: { exclude: packs } });
