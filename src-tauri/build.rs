//! Builds the UI before Tauri embeds it, so that a plain `cargo build` or `cargo install` gives a whole app.

use std::path::Path;
use std::process::{Command, ExitCode};

const UI_SOURCES: [&str; 10] = [
    "ui/src",
    "ui/public",
    "ui/index.html",
    "ui/vite.config.ts",
    "ui/chunks.ts",
    "ui/tsconfig.json",
    "ui/translating",
    "translations",
    "content",
    "package-lock.json",
];

fn main() -> ExitCode {
    match build_ui().and_then(|()| build_tauri()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
    }
}

fn build_ui() -> Result<(), String> {
    for source in UI_SOURCES {
        println!("cargo:rerun-if-changed={source}");
    }
    if !Command::new("node").arg("--version").output().is_ok_and(|output| output.status.success()) {
        return Err("Senet's UI is built with Node.js, which is not installed. \
                    Install Node.js 22.13 or later, with npm, from https://nodejs.org and build again."
            .to_owned());
    }
    let modified = |path: &str| Path::new(path).metadata().and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(&["ci", "--include=dev", "--no-audit", "--no-fund"])?;
    }
    npm(&["run", "build"])
}

fn npm(arguments: &[&str]) -> Result<(), String> {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    // Cargo reads a build script's standard output as instructions.
    match npm.args(arguments).stdout(std::io::stderr()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`npm {}` failed ({status}). It needs Node.js 22.13 or later.", arguments.join(" "))),
        Err(error) => Err(format!("npm, which comes with Node.js, could not be run: {error}")),
    }
}

fn build_tauri() -> Result<(), String> {
    println!("cargo:rerun-if-changed=src-tauri/capabilities");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "android") {
        // Newer phones have 16 KB memory pages, and Tauri leaves the alignment to the NDK's default.
        println!("cargo:rustc-link-arg-cdylib=-Wl,-z,max-page-size=16384");
    }
    let attributes = tauri_build::Attributes::new().capabilities_path_pattern("./src-tauri/capabilities/**/*");
    tauri_build::try_build(attributes).map_err(|error| format!("{error:#}"))
}
