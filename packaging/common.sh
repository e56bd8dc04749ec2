# shellcheck shell=bash disable=SC2034
# What every platform's part of scripts/package uses.

case $(uname -s) in
  Darwin) host=macos ;;
  MINGW* | MSYS* | CYGWIN*) host=windows ;;
  *) host=linux ;;
esac
target_folder=${CARGO_TARGET_DIR:-target}
packages=$target_folder/packages
version=$(sed -n 's/^version = "\(.*\)".*/\1/p' Cargo.toml)

# A secret that was not given reaches a workflow as an empty variable, which Tauri would take for a key.
for variable in ${!APPLE_@} ${!IOS_@} ${!TAURI_SIGNING_@}; do
  [[ -n ${!variable} ]] || unset "$variable"
done

# Through npm, because the projects that Tauri makes for phones call it again as it was first called.
tauri() { npm run --silent tauri -- "$@"; }

# For phones, Tauri does not look in Cargo.toml: with no version in its own settings, every build is 1.0, code 1.
phone_version=(--config "{\"version\":\"$version\"}")

host_target() { rustc -vV | sed -n 's/^host: //p'; }

lacking=()

# require WHAT CHECK...: for what these scripts cannot install.
require() { "${@:2}" >/dev/null 2>&1 || lacking+=("$1"); }

require_variables() {
  local name
  for name in "${@:2}"; do require "$name, which goes with $1" test -n "${!name:-}"; done
}

require_rust_targets() {
  local target
  for target; do
    require "Rust's $target target: rustup target add $target" test -d "$(rustc --print target-libdir --target "$target")"
  done
}

# Android's version code is made of the three numbers, so 1.0.0-beta would use up the code of 1.0.0.
require_store_version() {
  require "a version of three plain numbers in Cargo.toml, not $version" \
    grep -Ex '[0-9]+\.[0-9]{1,3}\.[0-9]{1,3}' <<<"$version"
}

stop_if_lacking() {
  [[ ${#lacking[@]} == 0 ]] || fail "$1 needs:$(printf '\n  - %s' "${lacking[@]}")"
}

# Comes before the build, which puts the notices on the Licences screen. It also writes packaging/translated/.
prepare() {
  install_node_packages
  say "Gathering the libraries' licences"
  node packaging/notices.mjs "$@"
  npx tsx ui/translating/installer-files.ts
}

# deliver FILE [NAME]
deliver() {
  local name=${2:-$(basename "$1")}
  mkdir -p "$packages"
  cp "$1" "$packages/$name"
  printf '%s (%s bytes)\n' "$packages/$name" "$(($(wc -c <"$1")))"
}

decode_secret() { printf '%s' "$1" | base64 --decode >"$2"; }

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
