import { defineConfig } from "vite";
import { TARGET } from "./tools/compatibility/floor";

// The service worker is one file at a fixed address. It may not import, so it holds every language.
export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  build: {
    target: TARGET,
    emptyOutDir: false,
    modulePreload: false,
    rollupOptions: {
      input: "src/alerts/worker.ts",
      output: { entryFileNames: "sw.js", format: "iife", inlineDynamicImports: true },
    },
  },
});
