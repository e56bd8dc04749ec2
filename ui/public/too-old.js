// Says what to update, in place of the app, in a web view or browser that is too old to run it.
// Those cannot load the app's modules or its catalogues, so this is ES5 that is served as it stands.
// The build writes src/text/en/too-old.ts and its translations to too-old-words.js, which only such an engine fetches.
(function () {
  var native = "__TAURI_INTERNALS__" in window;

  function hasScript() {
    var functions = [
      [].at,
      [].findLast,
      [].toSorted,
      [].toReversed,
      Object.hasOwn,
      Intl.ListFormat,
      window.reportError,
    ];
    return functions.every(Boolean) && document.createElement("dialog").showModal;
  }

  function hasStyles() {
    var features = ["(color: color-mix(in srgb, red, blue))", "(container-type: size)", "selector(:has(a))"];
    return CSS.supports(features.join(" and ")) && matchMedia("(width >= 0px)").matches;
  }

  function hasSimd() {
    var header = [0, 97, 115, 109, 1, 0, 0, 0];
    // One function, which returns a v128: i32.const 0, i8x16.splat, i8x16.popcnt.
    var sections = [1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11];
    return WebAssembly.validate(new Uint8Array(header.concat(sections)));
  }

  // Only an engine with module workers reads the option. The throw stops it before it starts one.
  function hasModuleWorkers() {
    var read = new Error();
    try {
      new Worker("", {
        get type() {
          throw read;
        },
      }).terminate();
    } catch (thrown) {
      return thrown === read;
    }
  }

  function passes(check) {
    try {
      return check();
    } catch (missing) {
      return false;
    }
  }

  // The key of a sentence.
  function advice() {
    var agent = navigator.userAgent;
    var mac = /Macintosh/.test(agent);
    if (/iPhone|iPad|iPod/.test(agent) || (mac && navigator.maxTouchPoints > 1)) return "ios";
    if (/Android/.test(agent) && (native || /; wv\)/.test(agent))) return "android";
    if (native && mac) return "macos";
    if (native && /Windows/.test(agent)) return "windows";
    if (native) return "linux";
    if (/Firefox\//.test(agent)) return "firefox";
    if (/SamsungBrowser\//.test(agent)) return "samsung";
    if (/Edge?A?\//.test(agent)) return "edge";
    if (/Chrome\//.test(agent)) return "chrome";
    if (mac) return "safari";
    return "other";
  }

  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  function languageAmong(all) {
    var tags = navigator.languages || [navigator.language];
    for (var place = 0; place < tags.length; place++) {
      var general = tags[place].split(/[-_]/)[0];
      if (all[tags[place]]) return tags[place];
      if (all[general]) return general;
    }
    return "en";
  }

  function show(all) {
    var language = languageAmong(all);
    var words = all[language];
    document.documentElement.lang = language;
    document.documentElement.dir = words.direction;
    var main = add(document.getElementById("app"), "main", "");
    main.style.cssText = "max-width: 32em; margin: 0 auto; padding: 20vh 1.5em 0; display: grid; grid-gap: 1em";
    var wasmOff = drawsApp && !window.WebAssembly;
    add(main, "h1", wasmOff ? words.needsWasm : native ? words.needsWebView : words.needsBrowser);
    add(main, "p", wasmOff ? words.wasmOff : words[advice()] + " " + words.reopen);
  }

  var drawsApp = [hasScript, hasStyles].every(passes);
  if (drawsApp && (native || [hasSimd, hasModuleWorkers].every(passes))) return;

  // main.tsx does not start the app when it finds this mark.
  document.documentElement.setAttribute("data-too-old", "");
  var script = add(document.head, "script", "");
  script.onload = function () {
    show(window.tooOldWords);
  };
  script.src = "too-old-words.js";
})();
