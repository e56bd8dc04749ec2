import { fileURLToPath } from "node:url";
import { defineConfig, mergeConfig, type UserConfig } from "vite";
import { codeSplitting } from "./chunks.ts";
import { translating } from "./translating/plugin.ts";
import { webSite } from "./web-site.ts";

/** The oldest engines that have every feature that public/too-old.js tests for. */
const target = ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"];

const shared: UserConfig = {
  base: "./",
  // The content security policy allows no `data:` fonts or scripts, so nothing is inlined.
  build: {
    target,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting } },
  },
  logLevel: "warn",
  plugins: [translating()],
};

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const installed: UserConfig = {
  resolve: { alias: { "#host": here("src/platform/tauri.ts"), "@notices": here("src/assets") } },
};

export default defineConfig(({ mode }) => mergeConfig(shared, mode === "web" ? webSite() : installed));
