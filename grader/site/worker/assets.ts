// The large files: downloaded with progress, kept in the browser's cache, and unpacked.
import { type Asset, type FromWorker, messageOf } from "../protocol";
import { openAssetCache } from "./offline";

/** By name. build/site.ts fills it in. */
declare const ASSETS: Record<string, Asset>;

const STALL_SECONDS = 15;

export const tell = (message: FromWorker): void => postMessage(message);

const total = Object.values(ASSETS).reduce((sum, { size }) => sum + size, 0);
let loaded = 0;

function advance(bytes: number): void {
  const percent = () => Math.floor((100 * loaded) / total);
  const before = percent();
  loaded += bytes;
  if (percent() !== before) tell({ op: "progress", loaded, total });
}

const realFetch = fetch;

// The downloads share one timer, since a browser makes some of them wait for others.
const stalled = new AbortController();
let stallTimer = 0;
let underWay = 0;

function restartStallTimer(): void {
  clearTimeout(stallTimer);
  if (underWay > 0) stallTimer = self.setTimeout(() => stalled.abort(), STALL_SECONDS * 1000);
}

async function download({ url, size }: Asset): Promise<Blob> {
  const counter = new TransformStream({
    transform(chunk: Uint8Array, controller) {
      advance(chunk.length);
      restartStallTimer();
      controller.enqueue(chunk);
    },
  });
  underWay++;
  restartStallTimer();
  try {
    const { ok, status, body } = await realFetch(url, { signal: stalled.signal });
    if (!ok || !body) throw new Error(`the server answered ${status}`);
    const packed = await new Response(body.pipeThrough(counter)).arrayBuffer();
    if (packed.byteLength !== size) throw new Error("the download was cut short");
    return new Blob([packed]);
  } catch (error) {
    throw stalled.signal.aborted ? new Error(`nothing has arrived for ${STALL_SECONDS} seconds`) : error;
  } finally {
    underWay--;
    restartStallTimer();
  }
}

/** Only a file that unpacks is kept, so a broken one is fetched again next time. */
export async function loadAsset(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const { url } = ASSETS[name];
  const cache = await openAssetCache(new URL("..", location.href));
  const kept = await (await cache?.match(url))?.blob();
  if (kept) advance(kept.size);
  try {
    const packed = kept ?? (await download(ASSETS[name]));
    const bytes = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    // A full cache costs only the use offline.
    if (!kept) await cache?.put(url, new Response(packed)).catch(() => undefined);
    return new Uint8Array(bytes);
  } catch (error) {
    await cache?.delete(url);
    throw new Error(`${name} could not be loaded: ${messageOf(error)}`);
  }
}

export async function loadJson<Value>(name: string): Promise<Value> {
  return new Response(await loadAsset(name)).json();
}

// The compiler's package fetches its own files, with whatever `fetch` is when it is imported.
globalThis.fetch = async (url) =>
  new Response(await loadAsset(String(url).replace(/.*\//, "")), { headers: { "content-type": "application/wasm" } });
