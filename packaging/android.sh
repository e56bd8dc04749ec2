# shellcheck shell=bash disable=SC2154
# The part of scripts/package for Android: an APK to sideload, and an AAB for Google Play.

targets=(aarch64-linux-android armv7-linux-androideabi x86_64-linux-android)

newest_in() { find "$1" -mindepth 1 -maxdepth 1 -type d 2>/dev/null | sort -V | tail -n1 || true; }
has_java() { at_least "$("$java_tools/javac" -version 2>&1 | sed -n 's/^javac //p')" 17; }
has_ndk() { at_least "$(sed -n 's/^Pkg.Revision *= *//p' "$NDK_HOME/source.properties")" 28; }

check_android_tools() {
  need_toolchains
  export ANDROID_HOME=${ANDROID_HOME:-${ANDROID_SDK_ROOT:-}}
  local sdk=${ANDROID_HOME:-/no-sdk}
  export NDK_HOME=${NDK_HOME:-$(newest_in "$sdk/ndk")}
  build_tools=$(newest_in "$sdk/build-tools")
  java_tools=${JAVA_HOME:-/no-jdk}/bin

  require "Linux or macOS" test "$host" != windows
  require "a JDK, 17 or later, with JAVA_HOME set to its folder" has_java
  require "the Android SDK, with ANDROID_HOME set to its folder" test -d "$sdk"
  require "the SDK's build tools, 35 or later, from the SDK Manager" at_least "${build_tools##*/}" 35
  require "the NDK, 28 or later (for 16 KB pages), from the SDK Manager or named by NDK_HOME" has_ndk
  require unzip has unzip
  require_rust_targets "${targets[@]}"
  require_store_version
  [[ -z ${ANDROID_KEYSTORE:-} ]] || require_variables ANDROID_KEYSTORE ANDROID_KEYSTORE_PASSWORD ANDROID_KEY_ALIAS
  stop_if_lacking "the Android build"
}

# The project is Tauri's template, made anew each time, with our own files laid over it.
make_project() {
  rm -rf gen/android
  tauri android init --ci --skip-targets-install
  cp -R packaging/android/. gen/android/app/src/
  cp -R src-tauri/icons/android/. packaging/translated/android/. gen/android/app/src/main/res/
}

# Android installs no unsigned APK, and updates one only with the same key. So a key is made once, and kept.
choose_key() {
  if [[ -n ${ANDROID_KEYSTORE:-} ]]; then
    keystore=$scratch/release.jks
    decode_secret "$ANDROID_KEYSTORE" "$keystore"
    return
  fi
  keystore=$HOME/.android/senet-sideload.jks
  say "ANDROID_KEYSTORE is not set: signing the APK with $keystore, and leaving the AAB unsigned"
  export ANDROID_KEYSTORE_PASSWORD=sideload ANDROID_KEY_ALIAS=sideload
  mkdir -p "$HOME/.android"
  [[ -f $keystore ]] || "$java_tools/keytool" -genkeypair -keystore "$keystore" -alias "$ANDROID_KEY_ALIAS" \
    -storepass:env ANDROID_KEYSTORE_PASSWORD -keyalg RSA -keysize 3072 -validity 10000 -dname CN=Senet
}

check_apk() {
  local permissions library alignments readelf=("$NDK_HOME"/toolchains/llvm/prebuilt/*/bin/llvm-readelf)
  permissions=$("$build_tools/aapt2" dump permissions "$1")
  [[ $permissions != *android.permission.* ]] || fail "the APK asks for a permission: $permissions"
  unzip -q "$1" 'lib/*' -d "$scratch"
  for library in "$scratch"/lib/*/*.so; do
    alignments=$("${readelf[0]}" -lW "$library" | awk '$1 == "LOAD" { print $NF }')
    (($(sort <<<"$alignments" | head -n1) >= 16384)) || fail "${library#"$scratch"/} is not aligned for 16 KB pages"
  done
}

package_android() {
  check_android_tools
  prepare "${targets[@]}"
  choose_key
  make_project
  tauri android build --ci --apk --aab --target aarch64 armv7 x86_64 \
    --config packaging/notices.conf.json "${phone_version[@]}"

  local outputs=gen/android/app/build/outputs apk=$scratch/app.apk aab=$scratch/app.aab
  "$build_tools/zipalign" -P 16 4 "$outputs"/apk/universal/release/*.apk "$apk"
  "$build_tools/apksigner" sign --ks "$keystore" --ks-key-alias "$ANDROID_KEY_ALIAS" \
    --ks-pass env:ANDROID_KEYSTORE_PASSWORD "$apk"
  check_apk "$apk"
  cp "$outputs"/bundle/universalRelease/*.aab "$aab"
  [[ -z ${ANDROID_KEYSTORE:-} ]] ||
    "$java_tools/jarsigner" -keystore "$keystore" -storepass:env ANDROID_KEYSTORE_PASSWORD "$aab" "$ANDROID_KEY_ALIAS"
  deliver "$apk" "Senet_$version.apk"
  deliver "$aab" "Senet_$version.aab"
}
