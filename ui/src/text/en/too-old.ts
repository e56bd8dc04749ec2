/** What public/too-old.js shows. The build copies these for it, so they take no values. */
export const text = {
  needsWebView: "Senet needs a newer web view",
  needsBrowser: "Senet needs a newer browser",
  needsWasm: "Senet needs WebAssembly",
  wasmOff: "It is switched off in this browser, perhaps by Lockdown Mode. Allow it for this site, then reload.",
  ios: "Update iOS or iPadOS to 16.4 or later, in Settings, under General and Software Update.",
  android: "Update Android System WebView and Chrome to version 111 or later, in the Play Store.",
  macos: "Update macOS to 13.3 or later, in System Settings.",
  windows: "Update Microsoft Edge WebView2 to version 111 or later.",
  linux: "Update WebKitGTK to 2.40 or later, with your system’s updates.",
  firefox: "Update Firefox to version 121 or later.",
  samsung: "Update Samsung Internet to version 22 or later.",
  edge: "Update Edge to version 111 or later.",
  chrome: "Update Chrome to version 111 or later.",
  safari: "Update Safari to 16.4 or later.",
  other: "Use Chrome 111, Safari 16.4, Firefox 121 or a later version.",
  reopen: "Then open Senet again.",
};
