// Starts the page, and says what to do if it cannot start. This is a classic script so that it
// runs before the first paint, and even from a file, where modules are refused.

(() => {
  "use strict";

  /** How long a visitor who touches nothing is left alone before the rest is fetched. */
  const QUIET_MS = 4000;
  /** Long enough for a piece to land. */
  const LANDING_MS = 300;

  /** @typedef {"file" | "browser" | "load" | "crash"} Failure */
  /** @type {Record<string, Record<Failure, string>>} */
  const FAILURES = {
    en: {
      file: "The game cannot run from a file. Put this folder on a web server, or run “cargo xtask serve”.",
      browser: "This browser cannot run the game. Turn WebAssembly on, or use a newer browser.",
      load: "The game could not be loaded. Check your connection, then reload the page.",
      crash: "The game has stopped. Reload the page to go on.",
    },
    es: {
      file: "El juego no funciona desde un archivo. Pon esta carpeta en un servidor web o ejecuta “cargo xtask serve”.",
      browser: "Este navegador no puede ejecutar el juego. Activa WebAssembly o usa un navegador más reciente.",
      load: "No se pudo cargar el juego. Revisa la conexión y vuelve a cargar la página.",
      crash: "El juego se ha detenido. Vuelve a cargar la página para seguir.",
    },
    it: {
      file: "Il gioco non funziona da un file. Metti questa cartella su un server web o esegui “cargo xtask serve”.",
      browser: "Questo browser non può eseguire il gioco. Attiva WebAssembly o usa un browser più recente.",
      load: "Impossibile caricare il gioco. Controlla la connessione e ricarica la pagina.",
      crash: "Il gioco si è fermato. Ricarica la pagina per continuare.",
    },
    ta: {
      file: "விளையாட்டு கோப்பிலிருந்து இயங்காது. இந்தக் கோப்புறையை வலைச் சேவையகத்தில் வையுங்கள், அல்லது “cargo xtask serve” இயக்குங்கள்.",
      browser: "இந்த உலாவியில் விளையாட்டு இயங்காது. WebAssembly ஐ இயக்குங்கள், அல்லது புதிய உலாவியைப் பயன்படுத்துங்கள்.",
      load: "விளையாட்டை ஏற்ற முடியவில்லை. இணைப்பைச் சரிபார்த்து, பக்கத்தை மீண்டும் ஏற்றுங்கள்.",
      crash: "விளையாட்டு நின்றுவிட்டது. தொடர, பக்கத்தை மீண்டும் ஏற்றுங்கள்.",
    },
  };

  const html = document.documentElement;
  const assets = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  const site = new URL("..", assets).href;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** Tells the style sheet what it must know to get the first paint right. */
  function prepareFirstPaint() {
    const { search, hash } = location;
    if (/[?&]embed(?![\w-])/.test(search + hash)) html.dataset.embed = "";
    // Play rewrites the fragment, so `embed` moves to the query.
    if ("embed" in html.dataset && !search) history.replaceState(null, "", `?embed${hash}`);
    if (!/^#?\/?(terni-lapilli\/?)?(\?|$)/.test(hash)) html.dataset.elsewhere = "";
    try {
      const scheme = localStorage.getItem("terni-lapilli/scheme");
      if (scheme === "light" || scheme === "dark") html.dataset.scheme = scheme;
    } catch {
      // Storage is blocked, so the system's scheme stands.
    }
  }

  /** @param {Failure} failure */
  async function fail(failure) {
    await parsed;
    // Once the page has run, it has settled the language.
    const wanted = failure === "crash" ? [html.lang] : navigator.languages;
    const language = wanted.map((tag) => tag.split("-")[0]).find((code) => code in FAILURES) ?? "en";
    const note = document.getElementById("failure") ?? document.body.appendChild(document.createElement("p"));
    note.setAttribute("role", "alert");
    Object.assign(note, { id: "failure", lang: language, hidden: false, textContent: FAILURES[language][failure] });
  }

  /** @param {string} name */
  async function compile(name) {
    const response = await fetch(`${assets}${name}_bg.wasm`);
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    return response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  }

  /**
   * Fetches a program and runs its `main`.
   * @param {string} name
   * @param {Promise<unknown>} ready what must also be there before it runs
   * @param {number} retries a browser remembers a failed import, so each retry has its own address
   */
  async function start(name, ready, retries) {
    const address = `${assets}${name}.js${retries ? `?retry=${retries}` : ""}`;
    const [glue, module] = await Promise.all([import(address), compile(name), ready]);
    await glue.default({ module_or_path: module });
  }

  /** @param {string} rel @param {string} href */
  function addLink(rel, href) {
    return document.head.appendChild(Object.assign(document.createElement("link"), { rel, href }));
  }

  /** @type {Promise<void> | undefined} */
  let more;
  let moreFailures = 0;

  function loadMore() {
    if (more) return more;
    const sheet = addLink("stylesheet", `${assets}more.css`);
    const styled = new Promise((resolve, reject) => {
      sheet.onload = resolve;
      sheet.onerror = () => reject(new Error(`${sheet.href} did not load`));
    });
    more = start("more", styled, moreFailures).catch((error) => {
      sheet.remove();
      more = undefined;
      moreFailures += 1;
      throw error;
    });
    return more;
  }

  function startWorker() {
    return new Worker(`${assets}start-worker.js`, { type: "module" });
  }

  /** The move is painted first, so waking the audio device never delays its picture. @param {string} name */
  function sound(name) {
    const play = () => import(`${assets}sound.js`).then(({ play }) => play(name)).catch(() => {});
    if (document.hidden) play();
    else requestAnimationFrame(() => setTimeout(play));
  }

  /** Hands the site to the service worker, which also looks for a newer build. */
  async function keepOffline() {
    if (!document.querySelector("link[rel=manifest]")) addLink("manifest", `${site}manifest.webmanifest`);
    try {
      const registration = await navigator.serviceWorker.register(`${site}sw.js`, { updateViaCache: "none" });
      navigator.serviceWorker.onmessage = ({ data }) => {
        if (data !== "ready" || html.dataset.offline) return;
        html.dataset.offline = "ready";
        dispatchEvent(new Event("lapilli-offline"));
      };
      const greet = () => registration.active?.postMessage(assets);
      navigator.serviceWorker.oncontrollerchange = greet;
      greet();
      if (registration.active) await registration.update();
    } catch {
      // With no service worker (plain HTTP, say), at least keep the browser's own cache fresh.
      await fetch(location.href, { cache: "no-cache" }).catch(() => {});
    }
    // If the connection dropped halfway through the download, take it up again.
    if (!html.dataset.offline) addEventListener("online", keepOffline, { once: true });
  }

  let restAsked = false;

  function fetchRest() {
    if (restAsked) return;
    restAsked = true;
    if (navigator.serviceWorker?.controller) {
      keepOffline();
      return;
    }
    // On a first visit, the download must not compete with the first move.
    const waiting = new AbortController();
    const begin = () => {
      clearTimeout(timer);
      waiting.abort();
      setTimeout(keepOffline, LANDING_MS);
    };
    const timer = setTimeout(begin, QUIET_MS);
    for (const input of ["pointerup", "keyup"]) {
      addEventListener(input, begin, { capture: true, signal: waiting.signal });
    }
  }

  /**
   * Hands dropped or pasted records to the program that opens them.
   * @param {Event} event
   * @param {DataTransfer} data
   */
  function handOver(event, data) {
    event.preventDefault();
    const detail = [data.getData("text"), ...data.files];
    loadMore().then(() => dispatchEvent(new CustomEvent("lapilli-open", { detail })), () => fail("load"));
  }

  /** @param {unknown} error */
  function isTrap(error) {
    return error instanceof WebAssembly.RuntimeError;
  }

  prepareFirstPaint();
  Object.assign(globalThis, { lapilli: { assets, loadMore, startWorker, sound, fetchRest } });

  if (location.protocol === "file:") {
    fail("file");
  } else if (typeof WebAssembly !== "object") {
    fail("browser");
  } else {
    addEventListener("error", ({ error }) => isTrap(error) && fail("crash"));
    addEventListener("unhandledrejection", ({ reason }) => isTrap(reason) && fail("crash"));
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => event.dataTransfer?.files[0] && handOver(event, event.dataTransfer));
    addEventListener("paste", (event) => {
      if (event.clipboardData && !document.activeElement?.matches(":read-write")) handOver(event, event.clipboardData);
    });
    start("app", parsed, 0).catch((error) => {
      console.error(error);
      fail(isTrap(error) ? "crash" : "load");
    });
  }
})();
