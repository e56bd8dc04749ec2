# shellcheck shell=bash
# Builds the web app: the core as WebAssembly, and the UI around it. Sourced by scripts/web and scripts/test.

WASM=wasm32-unknown-unknown
# The Rust that conda-forge supplies, where rustup cannot add the target.
CONDA_RUST=1.96.0
target_folder=${CARGO_TARGET_DIR:-target}
wasm_path=$PATH

has_wasm_target() { [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM ]]; }

# Apple's clang cannot write WebAssembly, and Homebrew keeps its own off the PATH.
find_llvm() { if has brew && [[ -d $(brew --prefix llvm)/bin ]]; then wasm_path=$(brew --prefix llvm)/bin:$wasm_path; fi; }

find_rust_for_wasm() {
  has_wasm_target && return
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/senet/rust-$CONDA_RUST conda
  if [[ ! -e $folder/complete ]]; then
    has rustup && rustup target add $WASM 2>/dev/null && return
    conda=$(command -v micromamba || command -v mamba || command -v conda) ||
      fail "Rust's WebAssembly target is needed. Run: rustup target add $WASM
Where that cannot work, install micromamba (https://mamba.readthedocs.io), and this script takes Rust from conda-forge."
    say "Installing Rust $CONDA_RUST for WebAssembly from conda-forge, in $folder"
    rm -rf "$folder"
    "$conda" create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge \
      "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" >&2
    touch "$folder/complete"
  fi
  wasm_path=$folder/bin:$wasm_path
}

need_web_tools() {
  need_toolchains
  find_llvm
  need "a C compiler" build-essential has cc
  PATH=$wasm_path need "clang, to compile SQLite" clang has clang
  PATH=$wasm_path need "LLVM's archiver" llvm has llvm-ar
  need xz xz-utils has xz
  install_missing
  find_rust_for_wasm
  install_node_packages
}

# wasm_cargo COMMAND [ARGUMENTS]
wasm_cargo() {
  local unused=(FTS5 RTREE SESSION PREUPDATE_HOOK BYTECODE_VTAB DBPAGE_VTAB DBSTAT_VTAB STMTVTAB MATH_FUNCTIONS)
  # conda-forge's Rust would link build scripts with conda's own C compiler.
  local linker=()
  has_wasm_target || linker=(--config "target.$(rustc --print host-tuple).linker='cc'")
  # The paths of the machine that builds are left out of the module's panic messages.
  PATH=$wasm_path CC_wasm32_unknown_unknown=clang AR_wasm32_unknown_unknown=llvm-ar \
    SQLITE_WASM_RS_FLAGS="${unused[*]/#/-USQLITE_ENABLE_}" \
    CARGO_ENCODED_RUSTFLAGS=-Ctarget-feature=+simd128$'\x1f'--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo \
    cargo "$1" ${linker[@]+"${linker[@]}"} --locked --package senet-web --package senet-web-readers \
    --target $WASM --profile wasm "${@:2}"
}

# glue CRATE NAME
glue() {
  cargo run --quiet --locked --package senet-web --features glue --example glue -- \
    "$target_folder/$WASM/wasm/$1.wasm" "$target_folder/web-core" "$2"
}

build_web() {
  say "Building the core as WebAssembly (the first build takes some minutes)"
  wasm_cargo build
  glue senet_web core
  xz --keep --force --extreme --check=crc32 "$target_folder/web-core/core_bg.wasm"
  glue senet_web_readers readers
  node packaging/notices.mjs $WASM
  say "Building the site in $target_folder/web"
  npm run --silent build -- --mode web
}
