// Says why the game is not running. This is ES5, and apart from the loader, so that a browser too
// old to read the loader still gets its sentence.

(function () {
  "use strict";

  /** @type {Record<string, Record<Trouble | "again", string>>} */
  var WORDS = {
    en: {
      file: "The game cannot run from a file. Put this folder on a web server, or run “cargo xtask serve”.",
      browser: "This browser cannot run the game. Turn WebAssembly on, or use a newer browser.",
      load: "The game could not be loaded. Check your connection, then reload the page.",
      crash: "The game has stopped. Reload the page to go on.",
      waiting: "Loading…",
      stalled: "This is taking a long time. Check your connection.",
      again: "Try again",
    },
    es: {
      file: "El juego no funciona desde un archivo. Pon esta carpeta en un servidor web o ejecuta “cargo xtask serve”.",
      browser: "Este navegador no puede ejecutar el juego. Activa WebAssembly o usa un navegador más reciente.",
      load: "No se pudo cargar el juego. Revisa la conexión y vuelve a cargar la página.",
      crash: "El juego se ha detenido. Vuelve a cargar la página para seguir.",
      waiting: "Cargando…",
      stalled: "Está tardando mucho. Revisa la conexión.",
      again: "Reintentar",
    },
    it: {
      file: "Il gioco non funziona da un file. Metti questa cartella su un server web o esegui “cargo xtask serve”.",
      browser: "Questo browser non può eseguire il gioco. Attiva WebAssembly o usa un browser più recente.",
      load: "Impossibile caricare il gioco. Controlla la connessione e ricarica la pagina.",
      crash: "Il gioco si è fermato. Ricarica la pagina per continuare.",
      waiting: "Caricamento…",
      stalled: "Ci sta mettendo molto. Controlla la connessione.",
      again: "Riprova",
    },
    ta: {
      file: "விளையாட்டு கோப்பிலிருந்து இயங்காது. இந்தக் கோப்புறையை வலைச் சேவையகத்தில் வையுங்கள், அல்லது “cargo xtask serve” இயக்குங்கள்.",
      browser: "இந்த உலாவியில் விளையாட்டு இயங்காது. WebAssembly ஐ இயக்குங்கள், அல்லது புதிய உலாவியைப் பயன்படுத்துங்கள்.",
      load: "விளையாட்டை ஏற்ற முடியவில்லை. இணைப்பைச் சரிபார்த்து, பக்கத்தை மீண்டும் ஏற்றுங்கள்.",
      crash: "விளையாட்டு நின்றுவிட்டது. தொடர, பக்கத்தை மீண்டும் ஏற்றுங்கள்.",
      waiting: "ஏற்றப்படுகிறது…",
      stalled: "நீண்ட நேரம் ஆகிறது. இணைப்பைச் சரிபாருங்கள்.",
      again: "மீண்டும் முயல்",
    },
  };

  var html = document.documentElement;
  /** @type {HTMLElement | undefined} */
  var shown;
  var failed = false;

  /** Once the page has run, it has settled the language. */
  function language() {
    var running = !document.querySelector(".waiting");
    var tags = running ? [html.lang] : navigator.languages || [navigator.language];
    for (var index = 0; index < tags.length; index += 1) {
      var code = tags[index].split("-")[0];
      if (code in WORDS) return code;
    }
    return "en";
  }

  /** @param {string} label */
  function reloadButton(label) {
    var button = document.createElement("button");
    button.textContent = label;
    button.onclick = function () {
      location.reload();
    };
    return button;
  }

  /** @param {Trouble | null} trouble `null` ends a wait */
  function show(trouble) {
    var isWait = trouble === null || trouble === "waiting" || trouble === "stalled";
    if (failed && isWait) return;
    failed = !isWait;
    if (shown && shown.parentNode) shown.parentNode.removeChild(shown);
    if (!trouble) return;

    shown = document.createElement("p");
    shown.id = isWait ? "wait" : "failure";
    shown.lang = language();
    shown.textContent = WORDS[shown.lang][trouble];
    if (trouble !== "waiting") shown.setAttribute("role", "alert");
    if (trouble === "stalled" || trouble === "load") shown.appendChild(reloadButton(WORDS[shown.lang].again));
    // Nothing outside an open dialog can be pressed.
    ((isWait && document.querySelector("dialog[open]")) || document.body).appendChild(shown);
  }

  /** Between them, these two arrived with the versions in crates/site/browserslist. */
  function isNewEnough() {
    return "HTMLDialogElement" in window && "CSSLayerBlockRule" in window;
  }

  /** @type {Trouble | undefined} */
  var obstacle;
  if (location.protocol === "file:") obstacle = "file";
  else if (!isNewEnough() || typeof WebAssembly !== "object") obstacle = "browser";
  if (obstacle) html.setAttribute("data-cannot-run", "");

  // Nobody is at an exhibit to try again, and the loader, which would, may be what is missing.
  if (!obstacle && /[?&]exhibit(?![\w-])/.test(location.search)) {
    setTimeout(function () {
      if (!("lapilli" in window)) location.reload();
    }, 20000);
  }

  addEventListener("DOMContentLoaded", function () {
    if (obstacle) show(obstacle);
    else if (!("lapilli" in window)) show("load");
  });
  addEventListener("lapilli-trouble", function (event) {
    show(/** @type {CustomEvent} */ (event).detail);
  });
})();
