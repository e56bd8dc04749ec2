/** What the web app has beyond the installed one: a manifest, icons, a policy of its own and a service worker. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { build, type HtmlTagDescriptor, type Plugin, type UserConfig } from "vite";
import { installerTexts } from "./translating/installer.ts";

const root = resolve(import.meta.dirname, "..");
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const [core, site] = [join(target, "web-core"), join(target, "web")];

const { productName, app, bundle } = JSON.parse(readFileSync(join(root, "tauri.conf.json"), "utf8")) as {
  productName: string;
  app: { security: { csp: string } };
  bundle: { shortDescription: string };
};

/** The installed app's policy, with the worker allowed in. A page's own tag cannot set `frame-ancestors`. */
const policy = app.security.csp
  .replace(/connect-src [^;]*/, "connect-src 'self'; worker-src 'self'; manifest-src 'self'")
  .replace("script-src 'self'", "$& 'wasm-unsafe-eval'")
  .replace(/; frame-ancestors [^;]*/, "");

/** `--bg` of each theme. */
const GROUND = { light: "#f1e5cb", dark: "#0f1730" };

function localized(id: string): Record<string, string> {
  return Object.fromEntries(installerTexts().flatMap(([tag, { [id]: text }]) => (text ? [[tag, text]] : [])));
}

const manifest = {
  name: productName,
  short_name: productName,
  description: bundle.shortDescription,
  name_localized: localized("name"),
  short_name_localized: localized("name"),
  description_localized: localized("summary"),
  lang: "en",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: GROUND.light,
  theme_color: GROUND.light,
  categories: ["games", "education"],
  icons: [
    { src: "icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
};

const inHead = (tag: string, attrs: Record<string, string>): HtmlTagDescriptor => ({ tag, attrs, injectTo: "head" });

const tags: HtmlTagDescriptor[] = [
  inHead("meta", { name: "description", content: bundle.shortDescription }),
  ...Object.entries(GROUND).map(([theme, content]) =>
    inHead("meta", { name: "theme-color", media: `(prefers-color-scheme: ${theme})`, content }),
  ),
  inHead("link", { rel: "manifest", href: "manifest.json" }),
  inHead("link", { rel: "icon", href: "icon-192.png" }),
  inHead("link", { rel: "apple-touch-icon", href: "apple-180.png" }),
];

/** Every file of the site. The hash keeps a host that still serves some old files from mixing them in. */
function siteFiles(folder: string): object[] {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map((file) => {
    const path = join(file.parentPath, file.name);
    const url = relative(folder, path).replaceAll(sep, "/");
    const hash = createHash("sha256").update(readFileSync(path)).digest("base64");
    // The name of an asset changes with its content already.
    return { url, revision: url.startsWith("assets/") ? null : hash, integrity: `sha256-${hash}` };
  });
}

function pages(): Plugin {
  let outDir = site;
  return {
    name: "senet-web-site",
    apply: "build",
    configResolved: (config) => void (outDir = resolve(config.root, config.build.outDir)),
    transformIndexHtml: {
      order: "post",
      // A policy guards only what comes after it.
      handler: (html) => ({
        html: html.replace(/<meta charset[^>]*>/, `$&<meta http-equiv="Content-Security-Policy" content="${policy}">`),
        tags,
      }),
    },
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "manifest.json", source: JSON.stringify(manifest) });
      const icons = join(root, "src-tauri/icons/web");
      for (const fileName of readdirSync(icons)) {
        this.emitFile({ type: "asset", fileName, source: readFileSync(join(icons, fileName)) });
      }
    },
    // The service worker lists the finished site, so it is built afterwards.
    async closeBundle() {
      const entry = join(root, "ui/src/platform/web/service-worker.ts");
      await build({
        configFile: false,
        logLevel: "warn",
        publicDir: false,
        define: { "self.SITE_FILES": JSON.stringify(siteFiles(outDir)), "process.env.NODE_ENV": '"production"' },
        build: {
          outDir,
          emptyOutDir: false,
          lib: { entry, formats: ["iife"], name: "senet", fileName: () => "service-worker.js" },
        },
      });
    },
  };
}

export function webSite(): UserConfig {
  return {
    resolve: { alias: { "#host": join(root, "ui/src/platform/web/index.ts"), "#core": core, "@notices": core } },
    define: { CORE_BYTES: statSync(join(core, "core_bg.wasm")).size },
    worker: { format: "es" },
    build: { outDir: site, emptyOutDir: true },
    plugins: [pages()],
  };
}
