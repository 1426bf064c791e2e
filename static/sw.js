// Keeps the whole site for offline use, in one cache for each build.
//
// Any build's worker serves any build's files, so a whole build is published just by putting its
// page in every cache. The next load runs it, whichever worker is in charge. A page that is open
// keeps its build's cache until no page needs it.
//
// A new worker never skips waiting. If Chromium stops the old one while a page is using it, that
// page's requests can hang, or go to the host for files that it no longer has.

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

/** @param {string} address */
function isPage(address) {
  return [SITE, PAGE].includes(address.replace(/[?#].*/, ""));
}

/**
 * Whether an answer is what was asked for. Many hosts answer a missing file with a page of their
 * own, and some call every file of a type that they do not know a page.
 * @param {string} address @param {Response} response
 */
async function isFile(address, response) {
  if (!response.ok || address === PAGE) return response.ok;
  const start = await (await response.clone().blob()).slice(0, 256).text();
  const isCalledPage = response.headers.get("Content-Type")?.startsWith("text/html");
  return !(isCalledPage ? /^\s*<(?!svg)/ : /^\s*<(!doctype )?html/i).test(start);
}

/** @param {string} address @param {RequestCache} cache */
async function download(address, cache) {
  let response = await fetch(address, { cache });
  if (!(await isFile(address, response))) {
    // The browser's own cache may be repeating an old refusal.
    response = await fetch(address, { cache: "reload" });
    if (!(await isFile(address, response))) throw new Error(`${address} is missing: ${response.status}`);
  }
  // Some hosts redirect index.html to its folder, and a browser will not open a kept redirect.
  return response.redirected ? new Response(response.body, response) : response;
}

/** The caches of this site's other builds. */
async function otherCaches() {
  return (await caches.keys()).filter((name) => name !== CACHE && buildOf(name) === name);
}

/** Fetches whichever files the cache lacks, other than the page. */
async function keepFiles() {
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
}

/** Puts the page in these caches, but only if it is of this build. @param {string[]} cacheNames */
async function keepPage(cacheNames) {
  const page = await download(PAGE, "no-cache");
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("index.html is of another build");
  for (const name of cacheNames) await (await caches.open(name)).put(PAGE, page.clone());
}

async function install() {
  await keepFiles();
  await keepPage([CACHE, ...(await otherCaches())]);
}

/** Should release 0.1 be deployed again, its worker would trust whichever page it found in its cache. */
async function takeBackPage() {
  for (const name of await otherCaches()) await (await caches.open(name)).delete(PAGE, { ignoreVary: true });
}

/** Drops this site's other builds, unless another page or an update may be using one. */
async function dropOldBuilds() {
  const old = await otherCaches();
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (pages.filter(({ url }) => isPage(url)).length > 1 || installing || waiting) return;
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
    if (await isFile(CONFIG, response)) await caches.open(CACHE).then((cache) => cache.put(CONFIG, copy)).catch(() => {});
    return response;
  } catch {
    return (await kept(CACHE, CONFIG)) ?? Response.error();
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([worker.clients.claim(), takeBackPage()]));
});

// A page sends the address of its build, and is told when the site is ready offline.
worker.addEventListener("message", (event) => {
  const answer = async () => {
    // The browser may have emptied the cache.
    await keepFiles();
    if (!(await kept(CACHE, PAGE))) await keepPage([CACHE]);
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
  else if (isPage(address)) event.respondWith(keptFirst(CACHE, PAGE, request));
  else if (address === MANIFEST) event.respondWith(keptFirst(CACHE, MANIFEST, request));
  else if (address === CONFIG) event.respondWith(configuration());
});
