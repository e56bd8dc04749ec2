// Each platform's part of scripts/package, from a fresh tree, through the real Tauri CLI as far as Linux allows.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { root } from "../support/paths.mjs";
import { freshTree } from "./tree.mjs";

// The notices are read from each platform's crates, and the trees are offline.
execFileSync("cargo", ["fetch", "--locked", "--quiet"], { cwd: root });

const version = /^version = "(.*)"/m.exec(readFileSync(join(root, "Cargo.toml"), "utf8"))[1];
const CERTIFICATE = { WINDOWS_CERTIFICATE: btoa("certificate"), WINDOWS_CERTIFICATE_PASSWORD: "password" };

function build(tree, platform, variables) {
  const { status, output } = tree.run("scripts/package", [platform], variables);
  assert.equal(status, 0, output);
  return tree.packages();
}

function refuses(tree, platform, variables, reason) {
  const { status, output } = tree.run("scripts/package", [platform], variables);
  assert.equal(status, 1, output);
  assert.match(output, reason);
  assert.deepEqual(tree.packages(), []);
}

const settingsGivenToCargo = (tree) => JSON.parse(tree.read("target/tauri-config.json"));

test("Linux gets a .deb and an .rpm, and an AppImage when asked", () => {
  const tree = freshTree("linux");
  assert.deepEqual(build(tree, "linux"), [`Senet-${version}-1.x86_64.rpm`, `Senet_${version}_amd64.deb`]);
  const deb = ["--extract", tree.path(`target/packages/Senet_${version}_amd64.deb`), tree.path("target/unpacked")];
  execFileSync("dpkg-deb", deb);
  for (const [file, translated] of [
    ["applications/Senet.desktop", /^Name\[ar\]=\p{Script=Arabic}/mu],
    ["metainfo/games.senet.board.metainfo.xml", /<name xml:lang="ar">\p{Script=Arabic}/u],
  ]) {
    assert.match(tree.read(`target/unpacked/usr/share/${file}`), translated);
  }
  assert.ok(build(tree, "appimage").includes("Senet_amd64.AppImage"));
});

test("Windows gets an installer, signed with the certificate that is given", () => {
  const tree = freshTree("windows", { add: ["pwsh"] });
  assert.deepEqual(build(tree, "windows", CERTIFICATE), ["Senet_x64-setup.exe"]);
  assert.equal(settingsGivenToCargo(tree).bundle.windows.certificateThumbprint, "ABC123");
  assert.match(tree.read("packaging/NOTICES.txt"), /The WebView2 loader/);
});

test("Windows names what signing lacks before it builds", () => {
  const tree = freshTree("windows", { without: "pwsh" });
  const variables = { ...CERTIFICATE, WINDOWS_CERTIFICATE_PASSWORD: "" };
  refuses(tree, "windows", variables, /PowerShell 7[^]*WINDOWS_CERTIFICATE_PASSWORD/);
  assert.doesNotMatch(tree.calls(), /^tauri/m);
});

test("macOS gets one disk image for both processors, when its secrets are empty", () => {
  const tree = freshTree("macos");
  assert.deepEqual(build(tree, "macos", { APPLE_CERTIFICATE: "", APPLE_ID: "" }), ["Senet_universal.dmg"]);
  assert.match(tree.calls(), /^lipo .*aarch64-apple-darwin.*x86_64-apple-darwin/m);
  const { files } = settingsGivenToCargo(tree).bundle.macOS;
  assert.match(tree.read(files["Resources/ar.lproj/InfoPlist.strings"]), /"CFBundleDisplayName" = "\p{Script=Arabic}/u);
});

test("Android gets a signed APK and an AAB, with the version of Cargo.toml", () => {
  const tree = freshTree("linux");
  assert.deepEqual(build(tree, "android"), [`Senet_${version}.aab`, `Senet_${version}.apk`]);
  assert.match(tree.calls(), /^apksigner sign/m);

  const [major, minor, patch] = version.split(".").map(Number);
  const properties = tree.read("gen/android/app/tauri.properties").split("\n");
  assert.ok(properties.includes(`tauri.android.versionName=${version}`));
  assert.ok(properties.includes(`tauri.android.versionCode=${major * 1e6 + minor * 1e3 + patch}`));
  assert.ok(existsSync(tree.path("gen/android/app/src/main/java/games/senet/board/SenetPlugin.kt")));
  // Android refuses a translation of a string that its template lacks.
  const keys = (folder) => tree.read(`gen/android/app/src/main/res/${folder}/strings.xml`).match(/name="\w+"/g);
  assert.deepEqual(keys("values-b+ar"), keys("values"));
});

test("an APK that asks for a permission is refused", () => {
  const variables = { STAND_IN_PERMISSIONS: "uses-permission: android.permission.VIBRATE" };
  refuses(freshTree("linux"), "android", variables, /asks for a permission.*VIBRATE/);
});

test("iOS gets an app with its version and its privacy manifest, and none without the manifest", () => {
  const tree = freshTree("macos");
  const [ipa] = build(tree, "ios");
  assert.equal(ipa, `Senet_${version}_unsigned.ipa`);
  assert.equal(settingsGivenToCargo(tree).version, version);
  assert.ok(/^tauri ios init.*/m.exec(tree.calls())[0].includes(version));
  const manifest = ["-p", tree.path("target/packages", ipa), "Payload/Senet.app/PrivacyInfo.xcprivacy"];
  assert.match(execFileSync("unzip", manifest, { encoding: "utf8" }), /CategoryFileTimestamp[^]*C617\.1/);
  assert.match(execFileSync("unzip", ["-l", manifest[1]], { encoding: "utf8" }), /Senet\.app\/fr\.lproj\/InfoPlist/);

  rmSync(tree.path("target/packages"), { recursive: true });
  refuses(tree, "ios", { STAND_IN_LOSES_SOURCES: "yes" }, /has no PrivacyInfo\.xcprivacy/);
});

test("a phone build refuses a version that a store could not tell from the next", () => {
  const tree = freshTree("macos");
  writeFileSync(tree.path("Cargo.toml"), tree.read("Cargo.toml").replace(version, "1.0.0-beta"));
  for (const platform of ["android", "ios"]) refuses(tree, platform, {}, /three plain numbers.*1\.0\.0-beta/);
});

test("the web site is archived in one folder", () => {
  const tree = freshTree("linux");
  const script = '#!/bin/sh\n[ "$1" = build ] && mkdir -p target/web && touch target/web/index.html\n';
  writeFileSync(tree.path("scripts/web"), script, { mode: 0o755 });
  const [archive] = build(tree, "web");
  assert.equal(archive, `Senet_${version}_web.tar.gz`);
  assert.equal(
    String(execFileSync("tar", ["-tf", tree.path("target/packages", archive)])),
    "senet/\nsenet/index.html\n",
  );
});
