// Keeps the page itself for use offline. The worker keeps the large files: see assets.ts.

/** The page's small files, and a name for this version of them. build/site.ts fills them in. */
declare const SHELL: string[];
declare const VERSION: string;

interface Lifecycle extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Fetching extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const scope = self as unknown as { skipWaiting(): Promise<void>; clients: { claim(): Promise<void> } };
const home = new URL(".", location.href);
const prefix = `nqlab-page ${home.pathname} `;

async function install(): Promise<void> {
  const cache = await caches.open(prefix + VERSION);
  await cache.addAll(SHELL.map((url) => new Request(url, { cache: "reload" })));
  await scope.skipWaiting();
}

// The version before is kept, since a tab that is still open may start its worker again.
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + VERSION);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** The network comes first for the page, so that an update is seen at once. */
async function page(request: Request): Promise<Response> {
  const fresh = await fetch(request.url, { cache: "no-cache" }).catch(() => null);
  if (fresh?.ok) return fresh;
  return (await caches.match("index.html", { cacheName: prefix + VERSION })) ?? fresh ?? Response.error();
}

addEventListener("install", (event) => (event as Lifecycle).waitUntil(install()));
addEventListener("activate", (event) => (event as Lifecycle).waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event as Fetching;
  const { pathname } = new URL(request.url);
  if ([home.pathname, `${home.pathname}index.html`].includes(pathname)) {
    (event as Fetching).respondWith(page(request));
  } else if (!pathname.endsWith(".bin")) {
    (event as Fetching).respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  }
});

export {};
