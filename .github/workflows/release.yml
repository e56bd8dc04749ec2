# A tag such as v1.2.3 builds every package into a draft release.
# docs/contributors/packaging.md lists the secrets that sign them.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the version in Cargo.toml
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  package:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          # In the oldest Ubuntu that they are for: a binary needs the C library that it was built with, or a newer one.
          - { platform: linux, runner: ubuntu-24.04, image: "ubuntu:22.04" }
          - { platform: appimage, runner: ubuntu-24.04, image: "ubuntu:22.04" }
          - { platform: web, runner: ubuntu-24.04 }
          - { platform: windows, runner: windows-2025 }
          - { platform: macos, runner: macos-15, targets: "aarch64-apple-darwin,x86_64-apple-darwin" }
          - { platform: ios, runner: macos-26, targets: aarch64-apple-ios }
          - platform: android
            runner: ubuntu-24.04
            targets: aarch64-linux-android,armv7-linux-androideabi,x86_64-linux-android
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    # With no image there is no container. The test of the .deb needs the privileges to take away the network.
    container:
      image: ${{ matrix.image || '' }}
      options: --privileged --init --shm-size 1g
    timeout-minutes: 90
    steps:
      - if: matrix.image
        name: Give the container what a runner has
        run: |
          # The image leaves out /usr/share/doc, where the .deb keeps its notices.
          rm -f /etc/dpkg/dpkg.cfg.d/excludes
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends ca-certificates curl git
          curl --proto =https -fsS https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
        with:
          targets: ${{ matrix.targets }}

      - if: matrix.platform == 'linux'
        run: scripts/package linux && scripts/test-package
        env:
          TAURI_SIGNING_RPM_KEY: ${{ secrets.TAURI_SIGNING_RPM_KEY }}
          TAURI_SIGNING_RPM_KEY_PASSPHRASE: ${{ secrets.TAURI_SIGNING_RPM_KEY_PASSPHRASE }}

      - if: matrix.platform == 'appimage'
        run: scripts/package appimage

      - if: matrix.platform == 'web'
        run: scripts/package web

      - if: matrix.platform == 'windows'
        run: scripts/package windows
        env:
          WINDOWS_CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          WINDOWS_CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}

      - if: matrix.platform == 'macos'
        run: scripts/package macos
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}

      - if: matrix.platform == 'ios'
        run: brew install xcodegen && scripts/package ios
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_DEVELOPMENT_TEAM }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}

      - if: matrix.platform == 'android'
        run: JAVA_HOME=$JAVA_HOME_21_X64 NDK_HOME=$ANDROID_NDK_LATEST_HOME scripts/package android
        env:
          ANDROID_KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}

      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.platform }}
          path: target/packages/
          if-no-files-found: error

  draft:
    needs: [test, package]
    # A platform that fails to build holds back no other. A failed test holds back all.
    if: ${{ !cancelled() && needs.test.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: packaging/draft-release "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
