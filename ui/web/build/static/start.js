// Starts the program, or says why it cannot. It is written in ES5, so that a browser too old for the rest can run it.
(function () {
  "use strict";
  var root = document.documentElement;
  var progress = document.getElementById("progress");
  var again = document.getElementById("again");

  var asked = /[?&]lang=([a-z]+)/.exec(location.search);
  var words = (asked ? [asked[1]] : []).concat(navigator.languages || navigator.language, "en").map(function (tag) {
    return document.getElementById("words-" + String(tag).slice(0, 2).toLowerCase());
  }).filter(Boolean)[0];

  function speak() {
    root.lang = words.getAttribute("value");
    root.dir = words.dir;
    progress.setAttribute("aria-label", words.getAttribute("data-loading"));
    again.textContent = words.getAttribute("data-again");
  }

  function refuse(why) {
    var notice = document.getElementById("notice");
    speak();
    notice.textContent = words.getAttribute("data-" + why);
    notice.setAttribute("data-message", "web." + why);
    again.hidden = why === "too-old";
    root.setAttribute("data-state", "refused");
  }

  function showProgress(reader) {
    return reader.read().then(function (piece) {
      if (piece.done) return;
      progress.value += piece.value.length;
      return showProgress(reader);
    });
  }

  function compile(response) {
    if (!response.ok) throw new Error(response.url + ": " + response.status);
    if (!(navigator.serviceWorker && navigator.serviceWorker.controller)) {
      showProgress(response.clone().body.getReader()).catch(function () {}); // compiling fails too, and says so
    }
    if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.instantiateStreaming(response, go.importObject);
    return response.arrayBuffer().then(function (program) { return WebAssembly.instantiate(program, go.importObject); });
  }

  // With no manifest to name another, an iPad's Home Screen app starts at this address, and so gets the class's link.
  if (navigator.standalone === false && /#join=/.test(location.hash)) document.querySelector("link[rel=manifest]").remove();
  speak();
  again.onclick = function () { location.reload(); };
  // Together these mean Safari 15, Chrome 86 or Firefox 78.
  if (!(window.WebAssembly && WebAssembly.instantiateStreaming && window.PointerEvent && window.ResizeObserver && root.replaceChildren)) {
    return refuse("too-old");
  }
  if (!window.Go) return refuse("not-loaded");
  // The page's policy allows eval only because Safari 15 runs no WebAssembly without it. Whatever has roundRect is newer.
  if (CanvasRenderingContext2D.prototype.roundRect) {
    var policy = document.createElement("meta");
    policy.httpEquiv = "Content-Security-Policy";
    policy.content = "script-src 'self' 'wasm-unsafe-eval'";
    document.head.appendChild(policy);
  }

  var go = new Go();
  go.env = { GOGC: "off" }; // collecting would only delay the first frame; main turns it on after that
  go.exit = function () { refuse("stopped"); }; // the program ends only by a fault
  progress.max = root.getAttribute("data-bytes");
  progress.value = 0;
  fetch(root.getAttribute("data-program")).then(compile).then(function (compiled) {
    return go.run(compiled.instance);
  }).catch(function (cause) {
    console.error(cause);
    refuse("not-loaded");
  });
})();
