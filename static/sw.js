// Keeps the whole site for offline use, in one cache for each build.
//
// A new build takes over as soon as it is complete, but only the next load runs it: a page that
// is open goes on asking for its own build's folder, whose cache stays until no page needs it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills in these two.
const BUILD = "build/";
const FILES = ["every file of the build"];

const SITE = worker.registration.scope;
const PAGE = `${SITE}index.html`;
const CONFIG = `${SITE}config.json`;
const MANIFEST = `${SITE}manifest.webmanifest`;

/** Caches are shared by a whole host, so each is named after the full address of its build. */
const CACHE = SITE + BUILD;

/** The build folder of this site that `address` is in. @param {string} address */
function buildOf(address) {
  const folder = address.startsWith(SITE) && /^build-[0-9a-f]+\//.exec(address.slice(SITE.length));
  return folder ? SITE + folder[0] : undefined;
}

/** @param {string} address @param {RequestCache} cache */
async function download(address, cache) {
  let response = await fetch(address, { cache });
  // The browser's own cache may be repeating an old refusal.
  if (!response.ok) response = await fetch(address, { cache: "reload" });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // Some hosts redirect index.html to its folder, and a browser will not open a kept redirect.
  return response.redirected ? new Response(response.body, response) : response;
}

/** Fetches whatever the cache lacks. The page goes in last, and only if it is of this build. */
async function fillCache() {
  const cache = await caches.open(CACHE);
  /** @param {string} address @param {RequestCache} mode */
  const keep = async (address, mode) => {
    if (!(await cache.match(address, { ignoreVary: true }))) await cache.put(address, await download(address, mode));
  };
  await Promise.all([
    ...FILES.map((file) => keep(CACHE + file, "force-cache")),
    keep(MANIFEST, "no-cache"),
    // A site may have no configuration.
    keep(CONFIG, "no-cache").catch(() => {}),
  ]);
  if (await cache.match(PAGE, { ignoreVary: true })) return;
  const page = await download(PAGE, "no-cache");
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("index.html is of another build");
  await cache.put(PAGE, page);
}

/** Drops this site's other builds, unless another page or an update may be using one. */
async function dropOldBuilds() {
  const names = await caches.keys();
  const pages = await worker.clients.matchAll();
  const { installing, waiting } = worker.registration;
  if (pages.length > 1 || installing || waiting) return;
  const old = names.filter((name) => name !== CACHE && buildOf(name) === name);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {string} cacheName @param {string} address */
function kept(cacheName, address) {
  return caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** @param {string} cacheName @param {string} address @param {Request} request */
async function keptFirst(cacheName, address, request) {
  return (await kept(cacheName, address)) ?? fetch(request);
}

/** The configuration can be edited without a new build, so the host has the last word. */
async function configuration() {
  try {
    const response = await fetch(CONFIG, { cache: "no-cache" });
    if (response.status >= 500) return (await kept(CACHE, CONFIG)) ?? response;
    const copy = response.clone();
    if (response.ok) await caches.open(CACHE).then((cache) => cache.put(CONFIG, copy)).catch(() => {});
    return response;
  } catch {
    return (await kept(CACHE, CONFIG)) ?? Response.error();
  }
}

worker.addEventListener("install", (event) => {
  event.waitUntil(fillCache().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim());
});

// A page sends the address of its build, and is told when the site is ready offline.
worker.addEventListener("message", (event) => {
  const answer = async () => {
    await fillCache();
    if (event.data === CACHE) await dropOldBuilds();
    event.source?.postMessage("ready");
  };
  event.waitUntil(answer());
});

// Anything not named here is left alone: it may be the server's, or another copy's in a subfolder.
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const address = request.url.replace(/[?#].*/, "");
  const build = buildOf(address);
  if (build) event.respondWith(keptFirst(build, address, request));
  else if (address === SITE || address === PAGE) event.respondWith(keptFirst(CACHE, PAGE, request));
  else if (address === MANIFEST) event.respondWith(keptFirst(CACHE, MANIFEST, request));
  else if (address === CONFIG) event.respondWith(configuration());
});
