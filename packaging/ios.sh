# shellcheck shell=bash disable=SC2154
# The part of scripts/package for iPhone and iPad.

check_ios_tools() {
  need_toolchains
  require "a Mac" test "$host" = macos
  require "Xcode, with its iOS platform, from the App Store" xcrun --sdk iphoneos --show-sdk-path
  require "XcodeGen: brew install xcodegen" has xcodegen
  require "CocoaPods: brew install cocoapods" has pod
  require_rust_targets aarch64-apple-ios
  require_store_version
  [[ -z ${IOS_CERTIFICATE:-} ]] ||
    require_variables IOS_CERTIFICATE IOS_CERTIFICATE_PASSWORD IOS_MOBILE_PROVISION APPLE_DEVELOPMENT_TEAM
  stop_if_lacking "the iOS build"
}

# The project is Tauri's template, made anew each time, with our icons, languages and privacy manifest.
make_project() {
  rm -rf gen/apple
  # XcodeGen bundles the files that it finds in Sources, and `init` runs it, so ours have to be there first.
  mkdir -p gen/apple/Sources
  cp -R packaging/ios/PrivacyInfo.xcprivacy packaging/translated/apple/. gen/apple/Sources/
  # The template lists a folder `src` beside Cargo.toml, and XcodeGen stops at one that is missing.
  mkdir -p src
  tauri ios init --ci --skip-targets-install "${phone_version[@]}"
  rmdir src
  cp src-tauri/icons/ios/*.png gen/apple/Assets.xcassets/AppIcon.appiconset/
}

package_ios() {
  check_ios_tools
  prepare aarch64-apple-ios
  make_project

  local signing=(--export-method "${IOS_EXPORT_METHOD:-app-store-connect}") name=Senet_$version.ipa
  if [[ -z ${APPLE_DEVELOPMENT_TEAM:-} ]]; then
    say "APPLE_DEVELOPMENT_TEAM is not set: the app is left unsigned"
    signing=(--no-sign) name=Senet_${version}_unsigned.ipa
  fi
  tauri ios build --ci --target aarch64 --config packaging/notices.conf.json "${phone_version[@]}" "${signing[@]}"
  unzip -l gen/apple/build/arm64/*.ipa 'Payload/Senet.app/PrivacyInfo.xcprivacy' >/dev/null ||
    fail "the app has no PrivacyInfo.xcprivacy, so the App Store would refuse it"
  deliver gen/apple/build/arm64/*.ipa "$name"
}
