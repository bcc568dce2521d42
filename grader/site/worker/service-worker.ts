// Keeps the page itself for use offline. The worker keeps the large files: see assets.ts.
import { openAssetCache, SCRIPT_END } from "./offline";

/** This version's script, its other files, and a name for it. build/site.ts fills them in. */
declare const SCRIPT: string;
declare const SMALL_FILES: string[];
declare const LARGE_FILES: string[];
declare const VERSION: string;

declare const self: ServiceWorkerGlobalScope;

const NETWORK_PATIENCE_MS = 3000;
const PAGE_END = "</html>";

const home = new URL(".", location.href);
const prefix = `nqlab-page ${home.pathname} `;
const cacheName = prefix + VERSION;
const largeFiles = LARGE_FILES.map((url) => new URL(url, home).href);

/** A server or a proxy may pass off part of a file as all of it, and that must never be kept. */
async function fetchWhole(url: string, end: string): Promise<Response> {
  const response = await fetch(url, { cache: "reload" });
  if (!response.ok || !(await response.clone().text()).includes(end)) throw new Error(`${url} did not arrive whole.`);
  return response;
}

/** An update fails until it is whole, and the stored version then stays. The page asks again. */
async function install(): Promise<void> {
  const stored = (await (await openAssetCache(home))?.keys()) ?? [];
  const isWhole = largeFiles.every((url) => stored.some((request) => request.url === url));
  if (self.registration.active && !isWhole) throw new Error("This version has not all been downloaded yet.");
  const cache = await caches.open(cacheName);
  await cache.put(SCRIPT, await fetchWhole(SCRIPT, SCRIPT_END));
  await cache.put("index.html", await fetchWhole("index.html", PAGE_END));
  await cache.addAll(SMALL_FILES.map((url) => new Request(url, { cache: "reload" })));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
  const assets = await openAssetCache(home);
  for (const request of (await assets?.keys()) ?? []) {
    if (!largeFiles.includes(request.url)) await assets?.delete(request);
  }
  await self.clients.claim();
}

/** The page with its script, so that a page is never shown without it. */
async function newestPage(url: string): Promise<Response> {
  const cache = await caches.open(cacheName);
  const page = await fetchWhole(url, PAGE_END);
  for (const [script] of (await page.clone().text()).matchAll(/assets\/page-\w+\.js/g)) {
    if (!(await cache.match(script))) await cache.put(script, await fetchWhole(script, SCRIPT_END));
  }
  return page;
}

/** The network comes first, so that an update is seen at once. */
async function page(request: Request): Promise<Response> {
  const wantsStored = new URL(request.url).search === "?stored";
  // A slow download goes on, so that the next visit has less to wait for.
  const tooLate = new Promise<null>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, null));
  const fresh = wantsStored ? null : await Promise.race([newestPage(request.url).catch(() => null), tooLate]);
  return fresh ?? (await caches.match("index.html", { cacheName })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === "navigate" && [home.pathname, `${home.pathname}index.html`].includes(pathname)) {
    event.respondWith(page(request));
  } else if (!pathname.endsWith(".bin")) {
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  }
});
