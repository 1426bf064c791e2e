// Keeps an unattended exhibit running, and up to date.

import { ASSETS, SITE } from "./addresses.js";
import { troubleWatchers } from "./failures.js";
import { progressWatchers } from "./programs.js";

const RECOVERY_MS = 3000;
/** A download that is late is left alone while a piece of it arrives this often. */
const SILENCE_MS = 5000;

export function mindExhibit() {
  const reload = () => location.reload();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let stall;
  /** @param {boolean} isStalled */
  const watch = (isStalled) => {
    clearTimeout(stall);
    stall = isStalled ? setTimeout(reload, SILENCE_MS) : undefined;
  };
  troubleWatchers.add((trouble) => {
    if (trouble === "crash" || trouble === "load") setTimeout(reload, RECOVERY_MS);
    else watch(trouble === "stalled");
  });
  progressWatchers.add(() => watch(stall !== undefined));
  // A dropped file or link would take the page's place.
  for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
}

/** Reloads if a newer build is whole in the cache, and nobody has begun to play meanwhile. */
export async function takeAnyUpdate() {
  try {
    // Not `ready`, which with no worker never settles, and would hold on to every call.
    const registration = await navigator.serviceWorker.getRegistration(SITE);
    if (!registration?.active) return;
    await registration.update();
    const { installing } = registration;
    if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    const page = await (await fetch(SITE)).text();
    if (!page.includes(ASSETS.slice(SITE.length)) && document.querySelector("[data-attract]")) location.reload();
  } catch {
    // It is offline, or has no service worker, and goes on as it is.
  }
}
