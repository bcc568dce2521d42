// What the build, the worker and the service worker share, to keep the site for use offline.

/** The last line of the page's script. A copy without it was cut short. */
export const SCRIPT_END = "// The end of the script.";

/** The worker puts the large files there, and the service worker clears out old ones. `home` is the site's folder. */
export async function openAssetCache(home: URL): Promise<Cache | undefined> {
  try {
    return await caches.open(`nqlab-assets ${home.pathname}`);
  } catch {
    return undefined; // refused, or not a secure context: it works all the same, but not offline
  }
}
