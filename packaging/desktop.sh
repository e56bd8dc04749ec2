# shellcheck shell=bash disable=SC2154
# The part of scripts/package for laptops.

size_limit=10000000

deliver_small() {
  (($(wc -c <"$1") <= size_limit)) || fail "$1 is over the limit of $size_limit bytes"
  deliver "$1"
}

# bundle_linux FORMAT...
bundle_linux() {
  [[ $host == linux ]] || fail "Linux packages are built on Linux"
  need_build_tools
  install_missing
  prepare "$(host_target)"

  say "Building the release"
  # The command of scripts/bench, so that the binary that is packaged is the one that is measured.
  cargo build --release --locked --workspace --bins --examples
  say "Packaging"
  bundles=$target_folder/release/bundle
  rm -rf "$bundles"
  tauri bundle --ci --bundles "$@"
}

package_linux() {
  bundle_linux deb rpm
  deliver_small "$bundles"/deb/*.deb
  deliver_small "$bundles"/rpm/*.rpm
}

# It carries WebKitGTK with it, so the size limit is not for it. Tauri downloads the tools that make it.
package_appimage() {
  need patchelf patchelf has patchelf
  need file file has file
  need xdg-open xdg-utils has xdg-open
  need "librsvg with its headers" librsvg2-dev pkg-config --exists librsvg-2.0
  bundle_linux appimage
  deliver "$bundles"/appimage/*.AppImage
}

package_windows() {
  need_toolchains
  require "Windows, with Git Bash and Visual Studio's C++ build tools" test "$host" = windows
  if [[ -n ${WINDOWS_CERTIFICATE:-} ]]; then
    require "PowerShell 7, to sign: winget install Microsoft.PowerShell" has pwsh
    require_variables WINDOWS_CERTIFICATE WINDOWS_CERTIFICATE_PASSWORD
  fi
  stop_if_lacking "the Windows build"
  prepare "$(host_target)"

  local options=(--ci --config packaging/notices.conf.json)
  if [[ -n ${WINDOWS_CERTIFICATE:-} ]]; then
    decode_secret "$WINDOWS_CERTIFICATE" "$scratch/certificate.pfx"
    pwsh -NoProfile -File packaging/windows-signing.ps1 "$scratch/certificate.pfx" "$scratch/signing.json"
    options+=(--config "$scratch/signing.json")
  fi
  bundles=$target_folder/release/bundle
  rm -rf "$bundles"
  tauri build "${options[@]}" -- --locked
  deliver_small "$bundles"/nsis/*.exe
}

# It holds the app twice, for Apple silicon and for Intel, so the size limit is not for it.
package_macos() {
  local targets=(aarch64-apple-darwin x86_64-apple-darwin)
  need_toolchains
  require "a Mac with Xcode's command line tools: xcode-select --install" xcode-select -p
  require_rust_targets "${targets[@]}"
  [[ -z ${APPLE_CERTIFICATE:-} ]] || require_variables APPLE_CERTIFICATE APPLE_CERTIFICATE_PASSWORD
  stop_if_lacking "the macOS build"
  prepare "${targets[@]}"

  # Apple silicon calls a download with no signature damaged, so without a certificate it is signed ad hoc.
  [[ -n ${APPLE_CERTIFICATE:-}${APPLE_SIGNING_IDENTITY:-} ]] || export APPLE_SIGNING_IDENTITY=-
  bundles=$target_folder/universal-apple-darwin/release/bundle
  rm -rf "$bundles"
  tauri build --ci --target universal-apple-darwin --config packaging/notices.conf.json \
    --config packaging/translated/macos.conf.json -- --locked
  deliver "$bundles"/dmg/*.dmg
}
