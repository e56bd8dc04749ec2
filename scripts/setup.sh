# shellcheck shell=bash
# Shared by the scripts beside it: moves to the repository's root, and installs or names what is missing.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
[[ -d $HOME/.cargo/bin ]] && PATH=$PATH:$HOME/.cargo/bin

say() { printf '\n== %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}
as_root() { if [[ $(id -u) == 0 ]]; then "$@"; else sudo "$@"; fi; }

# Whether version $1 is at least $2.
at_least() { [[ $(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n | head -n1) == "$2" ]]; }

missing_packages=()
missing_names=()

# need WHAT DEBIAN_PACKAGE CHECK...
need() {
  if ! "${@:3}" >/dev/null 2>&1; then
    missing_names+=("$1")
    missing_packages+=("$2")
  fi
}

install_missing() {
  [[ ${#missing_packages[@]} == 0 ]] && return
  if ! has apt-get; then
    printf 'Missing: %s\n' "${missing_names[@]}" >&2
    fail "install these with your system's package manager. On Debian they are: ${missing_packages[*]}.
https://tauri.app/start/prerequisites/ lists the build tools for other systems."
  fi
  [[ $(id -u) == 0 ]] || has sudo || fail "as root, run: apt-get install ${missing_packages[*]}"
  say "Installing system packages with apt-get: ${missing_packages[*]}"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing_packages[@]}"
  missing_packages=()
  missing_names=()
}

# Debian's and Ubuntu's own Rust and Node.js are mostly too old, so those two are named, not installed.
need_toolchains() {
  local rust node least=22.13
  rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  { has cargo && at_least "$(rustc --version | cut -d' ' -f2)" "$rust"; } ||
    fail "Rust $rust or later is needed. Get it from https://rustup.rs, or run: rustup update stable"
  node=$(node --version 2>/dev/null || true)
  [[ $node == v20.* ]] && least=20.19
  { has npm && at_least "${node#v}" "$least"; } ||
    fail "Node.js $least or later is needed, with npm. Get it from https://nodejs.org"
}

need_build_tools() {
  need_toolchains
  case $(uname -s) in
    Linux)
      need "a C compiler" build-essential has cc
      need pkg-config pkg-config has pkg-config
      need "WebKitGTK 4.1 with its headers" libwebkit2gtk-4.1-dev pkg-config --exists webkit2gtk-4.1
      ;;
    Darwin) xcode-select -p >/dev/null 2>&1 || fail "Xcode's command line tools are needed. Run: xcode-select --install" ;;
  esac
}

# The tests measure text, and expect Noto, which is close to a phone's fonts.
need_fonts() {
  need fontconfig fontconfig has fc-list
  need "the Noto fonts" fonts-noto-core fc-list --quiet "Noto Serif"
}

# What it takes to drive the real window with no screen.
need_window_tools() {
  need WebKitWebDriver webkit2gtk-driver has WebKitWebDriver
  need Xvfb xvfb has Xvfb
  need xdotool xdotool has xdotool
  need "a window manager" openbox has openbox
  need dbus-daemon dbus has dbus-daemon
  need_fonts
}

has_chromium() { has chromium-headless-shell || has chromium || has chromium-browser || has google-chrome; }

# The headless shell is much the quicker, and Debian packages it.
need_chromium() {
  if grep -qx ID=debian /etc/os-release 2>/dev/null; then
    need Chromium chromium-headless-shell has chromium-headless-shell
  else
    need Chromium chromium has_chromium
  fi
}

install_node_packages() {
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    say "Installing the UI's packages"
    npm ci --include=dev --no-audit --no-fund
  fi
}
