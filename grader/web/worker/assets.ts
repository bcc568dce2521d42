// The large files: downloaded with progress, kept in the browser's cache, and unpacked.

export interface Asset {
  url: string;
  size: number;
}

/** By name. build/site.ts fills it in. */
declare const ASSETS: Record<string, Asset>;

const total = Object.values(ASSETS).reduce((sum, { size }) => sum + size, 0);
let loaded = 0;

export const downloads = { onProgress: (_loaded: number, _total: number): void => undefined };

function advance(bytes: number): void {
  const before = Math.floor((100 * loaded) / total);
  loaded += bytes;
  if (Math.floor((100 * loaded) / total) !== before) downloads.onProgress(loaded, total);
}

async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(`nqlab-assets ${new URL("..", location.href).pathname}`);
  } catch {
    return undefined; // refused, or not a secure context: it works all the same, but not offline
  }
}

const realFetch = fetch;

async function download(url: string, size: number): Promise<Blob> {
  const response = await realFetch(url);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      advance(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const packed = new Blob([await new Response(response.body.pipeThrough(counter)).arrayBuffer()]);
  if (packed.size !== size) throw new Error("the download was cut short");
  return packed;
}

/** Only a file that unpacks is kept, so a broken one is fetched again next time. */
export async function loadAsset(name: string): Promise<ArrayBuffer> {
  const url = new URL(ASSETS[name].url, location.href).href;
  const cache = await openCache();
  const kept = await (await cache?.match(url))?.blob();
  if (kept) advance(kept.size);
  try {
    const packed = kept ?? (await download(url, ASSETS[name].size));
    const bytes = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    if (!kept) await cache?.put(url, new Response(packed)).catch(() => undefined);
    return bytes;
  } catch (error) {
    await cache?.delete(url);
    throw new Error(`${name} could not be loaded: ${error instanceof Error ? error.message : String(error)}`);
  }
}

/** Those of an earlier version of the site. */
export async function dropOldAssets(): Promise<void> {
  const cache = await openCache();
  const wanted = Object.values(ASSETS).map(({ url }) => new URL(url, location.href).href);
  for (const request of (await cache?.keys()) ?? []) {
    if (!wanted.includes(request.url)) await cache?.delete(request);
  }
}

// The compiler's package fetches its own files, with whatever `fetch` is when it is imported.
globalThis.fetch = async (url) => {
  const bytes = await loadAsset(String(url).replace(/.*\//, ""));
  return new Response(bytes, { headers: { "content-type": "application/wasm" } });
};
