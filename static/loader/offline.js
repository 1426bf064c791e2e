// Hands the site to the service worker, which keeps it for offline use and looks for a newer build.

import { ASSETS, SITE, addLink } from "./addresses.js";

/** How long a visitor who touches nothing is left alone before the rest is fetched. */
const QUIET_MS = 4000;
/** Long enough for a piece to land. */
const LANDING_MS = 300;

let restAsked = false;

export function fetchRest() {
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

async function keepOffline() {
  if (!document.querySelector("link[rel=manifest]")) addLink("manifest", `${SITE}manifest.webmanifest`);
  try {
    await register();
  } catch {
    if (navigator.serviceWorker?.controller && (await isWithdrawn())) return stepAside();
    // With no service worker (plain HTTP, say), at least keep the browser's own cache fresh.
    await fetch(location.href, { cache: "no-cache" }).catch(() => {});
  }
  // If the connection dropped halfway through the download, take it up again.
  if (!document.documentElement.dataset.offline) addEventListener("online", keepOffline, { once: true });
}

async function register() {
  const registration = await navigator.serviceWorker.register(`${SITE}sw.js`, { updateViaCache: "none" });
  navigator.serviceWorker.onmessage = ({ data }) => data === "ready" && announceReady();
  // The worker of the newest whole build answers, even if an older one is still in charge.
  const greet = () => (registration.waiting ?? registration.active)?.postMessage(ASSETS);
  navigator.serviceWorker.oncontrollerchange = greet;
  greet();
  if (registration.active) await registration.update();
}

function announceReady() {
  const { dataset } = document.documentElement;
  if (dataset.offline) return;
  dataset.offline = "ready";
  dispatchEvent(new Event("lapilli-offline"));
}

/** Whether the host is well but has no service worker here. An outage or a login page is not that. */
async function isWithdrawn() {
  const response = await fetch(`${SITE}sw.js`, { cache: "no-store", redirect: "error" }).catch(() => undefined);
  // Many hosts answer every unknown path with their own page.
  if (response?.ok) return Boolean(response.headers.get("Content-Type")?.startsWith("text/html"));
  return response?.status === 404 || response?.status === 410;
}

/** Gives the address back to whatever the host serves now. A browser never does so by itself. */
async function stepAside() {
  const registration = await navigator.serviceWorker.getRegistration(SITE);
  if (registration?.scope !== SITE) return;
  await registration.unregister();
  const ours = (await caches.keys()).filter((name) => name.replace(/build-\w+\/$/, "") === SITE);
  await Promise.all(ours.map((name) => caches.delete(name)));
  // A developer came for what is on the port now. A player is left to finish the game.
  if (["127.0.0.1", "localhost", "[::1]"].includes(location.hostname)) location.reload();
}
