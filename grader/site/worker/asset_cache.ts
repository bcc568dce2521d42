// Where the large files are kept. The worker puts them there, and the service worker clears out old ones.

export interface Asset {
  url: string;
  size: number;
}

/** `home` is the site's folder. */
export async function openAssetCache(home: URL): Promise<Cache | undefined> {
  try {
    return await caches.open(`nqlab-assets ${home.pathname}`);
  } catch {
    return undefined; // refused, or not a secure context: it works all the same, but not offline
  }
}
