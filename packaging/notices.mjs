// Gathers the licence of everything that is inside the app for the given Rust targets. The same list goes to
// NOTICES.txt, for the installers, and to the app's Licences screen. The web app has only the screen.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

const root = resolve(import.meta.dirname, "..");
const targets = process.argv.slice(2);
if (targets.length === 0) throw new Error("usage: node packaging/notices.mjs RUST_TARGET...");

const isWeb = targets[0].startsWith("wasm");

const read = (...path) =>
  readFileSync(resolve(root, ...path), "utf8")
    .replace(/\r/g, "")
    .trim();
const cargo = (...args) =>
  execFileSync("cargo", [...args, "--locked"], { cwd: root, encoding: "utf8", maxBuffer: 1 << 28 });

const MIT_TERMS = read("LICENSE").replace(/^[^]*?(?=Permission is hereby granted)/, "");

/** The licence files in a package's folder. Where it offers MIT or another, we take MIT. */
function licenceFiles(folder, licence) {
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|copyright|notice|unlicense)(?!.*spdx)/i.test(file.name))
    .map((file) => file.name)
    .sort();
  const takesMit = !licence.includes("AND") && files.some((name) => /mit/i.test(name));
  return files.filter((name) => !takesMit || /mit|notice|third/i.test(name)).map((name) => read(folder, name));
}

const crates = JSON.parse(
  cargo("metadata", "--format-version=1", ...targets.map((target) => `--filter-platform=${target}`)),
).packages.map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));

const apacheTerms = () => read(crates.find(({ name }) => name === "serde").folder, "LICENSE-APACHE");

/** For a package that is published without its licence file: its authors, and the terms from a crate that has them. */
function standardTerms({ name, authors, license }) {
  const owners = authors.map((author) => author.replace(/\s*<.*>/, "")).join(", ") || `the authors of ${name}`;
  const others = crates.filter((crate) => crate.license === license);
  const borrowed = () => others.flatMap((crate) => licenceFiles(crate.folder, license))[0];
  const terms = license.includes("AND") ? undefined : /\bMIT\b/.test(license) ? MIT_TERMS : borrowed();
  if (!terms) throw new Error(`${name} has no licence file, and no other crate has the text of ${license}`);
  return `Copyright (c) ${owners}\n\n${terms.replace(/^Copyright .*\d{4}.*\n+/gm, "")}`;
}

function rustLibraries() {
  const edges = ["--edges=normal,no-proc-macro", ...targets.map((target) => `--target=${target}`)];
  const packages = (isWeb ? ["senet-web", "senet-web-readers"] : ["senet"]).map((name) => `--package=${name}`);
  const tree = cargo("tree", ...packages, "--prefix=none", ...edges);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  return crates
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({
      name: `${crate.name} ${crate.version}`,
      licence: crate.license,
      source: `https://crates.io/crates/${crate.name}/${crate.version}`,
      text: licenceFiles(crate.folder, crate.license).join("\n\n") || standardTerms(crate),
    }));
}

function npmLibraries() {
  return Object.entries(JSON.parse(read("package-lock.json")).packages)
    .filter(([path, { dev }]) => path === "node_modules/vite" || (path && !dev))
    .filter(([path]) => !(isWeb ? /@tauri-apps\// : /workbox-|xz-decompress/).test(path))
    .map(([path, { version, license }]) => {
      const name = path.replace(/.*node_modules\//, "");
      // Of Vite, only its own small loader is in the app.
      const [text] = licenceFiles(join(root, path), license).join("\n\n").split("\n# Licenses of bundled");
      const { author } = JSON.parse(read(path, "package.json"));
      return {
        name: `${name} ${version}`,
        licence: license,
        source: `https://www.npmjs.com/package/${name}/v/${version}`,
        text: text || standardTerms({ name, license, authors: author ? [author.name ?? author] : [] }),
      };
    });
}

function sqlite() {
  const crate = crates.find(({ name }) => name === (isWeb ? "sqlite-wasm-rs" : "libsqlite3-sys"));
  const header = read(crate.folder, "sqlite3/sqlite3.h");
  return {
    name: `SQLite ${/define SQLITE_VERSION\s+"(.*)"/.exec(header)[1]}`,
    licence: "Public domain",
    source: "https://sqlite.org",
    text: /The author disclaims[^]*?than you give\./.exec(header)[0].replace(/^\*\* */gm, ""),
  };
}

/** What a toolchain links in, which no lock file lists. */
function platformLibraries() {
  const has = (system) => targets.some((target) => target.includes(system));
  const apache = (name, source) => has("android") && { name, licence: "Apache-2.0", source, text: apacheTerms() };
  const mit = (name, source, owners) =>
    isWeb && { name, licence: "MIT", source, text: `Copyright (c) ${owners}\n\n${MIT_TERMS}` };
  return [
    mit("Parts of musl", "https://musl.libc.org", "Rich Felker, et al."),
    mit("xzwasm and walloc", "https://github.com/httptoolkit/xz-decompress", "Steve Sanderson, and Igalia, S.L."),
    mit("printf", "https://github.com/eyalroz/printf", "Eyal Rozenberg and Marco Paland"),
    {
      name: "The Rust standard library",
      licence: "MIT OR Apache-2.0",
      source: "https://github.com/rust-lang/rust",
      text: `Copyright (c) The Rust Project Contributors\n\n${MIT_TERMS}`,
    },
    has("windows") && {
      name: "The WebView2 loader",
      licence: "BSD-3-Clause",
      source: "https://www.nuget.org/packages/Microsoft.Web.WebView2",
      text: read("packaging/webview2-licence.txt"),
    },
    apache("AndroidX", "https://github.com/androidx/androidx"),
    apache("Material Components for Android", "https://github.com/material-components/material-components-android"),
    apache("The Kotlin standard library", "https://github.com/JetBrains/kotlin"),
    apache("Jackson", "https://github.com/FasterXML/jackson"),
  ].filter(Boolean);
}

const libraries = [sqlite(), ...npmLibraries(), ...platformLibraries(), ...rustLibraries()];
const ownAndFonts = [
  { name: "Senet", licence: "MIT", text: read("LICENSE") },
  { name: "Noto Sans Egyptian Hieroglyphs (a subset)", licence: "OFL-1.1", text: read("ui/src/assets/signs/OFL.txt") },
  {
    name: "Noto Sans Arabic and Noto Naskh Arabic (subsets)",
    licence: "OFL-1.1",
    text: read("ui/src/assets/arabic/OFL.txt"),
  },
];

const section = ({ name, licence, source, text }) =>
  ["=".repeat(78), `${name} (${licence})`, ...(source ? [`Source: ${source}`] : []), "", text, ""].join("\n");

/** An unchanged file keeps its date, so that Cargo does not build the app again. */
function write(path, content) {
  try {
    if (read(path) === content.trim()) return;
  } catch {
    // It is not there yet.
  }
  writeFileSync(resolve(root, path), content);
}

if (isWeb) {
  write(join(process.env.CARGO_TARGET_DIR ?? "target", "web-core/notices.json"), JSON.stringify(libraries));
} else {
  write("packaging/NOTICES.txt", [...ownAndFonts, ...libraries].map(section).join("\n"));
  write("ui/src/assets/notices.json", JSON.stringify(libraries));
}
console.log(`Notices for ${libraries.length} libraries`);
