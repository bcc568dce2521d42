// The large files: downloaded with progress, kept in the browser's cache, and unpacked.

import { type Asset, openAssetCache } from "./asset_cache";

/** By name. build/site.ts fills it in. */
declare const ASSETS: Record<string, Asset>;

const STALL_SECONDS = 15;

const total = Object.values(ASSETS).reduce((sum, { size }) => sum + size, 0);
let loaded = 0;

export const downloads = { onProgress: (_loaded: number, _total: number): void => undefined };

function advance(bytes: number): void {
  const before = Math.floor((100 * loaded) / total);
  loaded += bytes;
  if (Math.floor((100 * loaded) / total) !== before) downloads.onProgress(loaded, total);
}

const realFetch = fetch;

// The downloads share one timer, since a browser makes some of them wait for others.
const stalled = new AbortController();
let stallTimer: ReturnType<typeof setTimeout> | undefined;
let underWay = 0;

function restartStallTimer(): void {
  clearTimeout(stallTimer);
  if (underWay > 0) stallTimer = setTimeout(() => stalled.abort(), STALL_SECONDS * 1000);
}

async function downloadUnlessStalled(url: string, size: number): Promise<Blob> {
  underWay++;
  restartStallTimer();
  try {
    return await download(url, size);
  } catch (error) {
    throw stalled.signal.aborted ? new Error(`nothing has arrived for ${STALL_SECONDS} seconds`) : error;
  } finally {
    underWay--;
    restartStallTimer();
  }
}

async function download(url: string, size: number): Promise<Blob> {
  const response = await realFetch(url, { signal: stalled.signal });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      advance(chunk.length);
      restartStallTimer();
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
  const cache = await openAssetCache(new URL("..", location.href));
  const kept = await (await cache?.match(url))?.blob();
  if (kept) advance(kept.size);
  try {
    const packed = kept ?? (await downloadUnlessStalled(url, ASSETS[name].size));
    const bytes = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    if (!kept) await cache?.put(url, new Response(packed)).catch(() => undefined);
    return bytes;
  } catch (error) {
    await cache?.delete(url);
    throw new Error(`${name} could not be loaded: ${error instanceof Error ? error.message : String(error)}`);
  }
}

// The compiler's package fetches its own files, with whatever `fetch` is when it is imported.
globalThis.fetch = async (url) => {
  const bytes = await loadAsset(String(url).replace(/.*\//, ""));
  return new Response(bytes, { headers: { "content-type": "application/wasm" } });
};
