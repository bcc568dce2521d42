// A plain file server, a browser, and the few things that every test does on the page.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import puppeteer from "puppeteer-core";

export const browserName = process.env.NQLAB_BROWSER ?? "chromium";

const SUBFOLDER = "/course/lab/";
/** Only a page that hangs should reach this, however busy the machine is. */
const PATIENCE_MS = 180_000;
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** Serves `folder` from a sub-folder. While `fault(name, size)` is set and true, that file is cut
 * short, and while `stall(name, size)` is, its second half never comes. `edit(name, body)` may change
 * it, and `folder` may be replaced. `strays` lists what was asked for and is not part of the site. */
export async function serve(folder) {
  const site = {
    url: "",
    folder,
    requests: [],
    strays: [],
    fault: null,
    stall: null,
    edit: (_, body) => body,
    hasCut: false,
    close,
  };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.url);
    const name = pathname.slice(SUBFOLDER.length) || "index.html";
    const body = pathname.startsWith(SUBFOLDER)
      ? await readFile(path.join(site.folder, name)).then(
          (read) => site.edit(name, read),
          () => null,
        )
      : null;
    if (body === null) {
      site.strays.push(pathname);
      response.writeHead(404).end();
      return;
    }
    site.requests.push(name);
    response.writeHead(200, {
      "Content-Type": TYPES[path.extname(name)] ?? "application/octet-stream",
      "Content-Length": body.length,
    });
    if (site.fault?.(name, body.length)) {
      site.hasCut = true;
      response.write(body.subarray(0, body.length >> 1), () => response.destroy());
    } else if (site.stall?.(name, body.length)) {
      site.hasCut = true;
      response.write(body.subarray(0, body.length >> 1));
    } else {
      response.end(body);
    }
  });
  function close() {
    return new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  }
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${SUBFOLDER}`;
  return site;
}

function onPath(program) {
  const places = process.env.PATH.split(path.delimiter).map((each) => path.join(each, program));
  const found = places.find(existsSync);
  if (!found) throw new Error(`${program} is not on PATH`);
  return found;
}

function launch(name) {
  const common = { headless: true, timeout: PATIENCE_MS, protocolTimeout: PATIENCE_MS };
  if (name === "firefox") {
    return puppeteer.launch({
      ...common,
      browser: "firefox",
      executablePath: onPath("firefox-esr"),
      extraPrefsFirefox: {
        "network.dns.disabled": true,
        "network.proxy.type": 0,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
      },
    });
  }
  return puppeteer.launch({
    ...common,
    executablePath: onPath("chromium"),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      // Chromium ignores a scrolling key that is pressed in the last frame of a smooth scroll.
      "--disable-smooth-scrolling",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  });
}

/** Opens the site in a fresh browser. Options: `folder`, `browser`, `viewport`, `ready` (false does
 * not wait for the compiler) and `prepare(page, server)`, which runs before the page loads.
 * `newTab` takes the last three. `close` throws if a script failed, or a request went elsewhere. */
export async function openLab(options = {}) {
  const folder = options.folder ?? process.env.NQLAB_SITE;
  if (!folder) throw new Error("Set NQLAB_SITE to a folder that `./nqlab site` wrote");
  const browser = await launch(options.browser ?? browserName);
  const server = await serve(folder);
  const faults = [];

  async function newTab({ viewport = { width: 1366, height: 650 }, ready = true, prepare } = {}) {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", ({ message }) => {
      // Firefox logs a download that was cut short, even when the error is caught.
      if (!(server.hasCut && message.includes("ReadableStream"))) faults.push(`Uncaught: ${message}`);
    });
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(server.url) && !/^(data|blob|about):/.test(url)) faults.push(url);
    });
    await page.setViewport(viewport);
    await prepare?.(page, server);
    await page.goto(server.url);
    await untilShown(page);
    if (ready) await untilReady(page);
    return page;
  }

  async function release() {
    await browser.close();
    await server.close();
  }

  async function close() {
    await release();
    const all = [...faults, ...server.strays];
    if (all.length > 0) throw new Error(`The page misbehaved:\n${all.join("\n")}`);
  }

  try {
    return { browser, server, url: server.url, page: await newTab(options), newTab, close };
  } catch (error) {
    await release();
    throw error;
  }
}

/** Waits for an element. It does not poll, so it takes no time from what is being measured. */
export function until(page, selector) {
  const appears = page.evaluate(
    (selector) =>
      new Promise((resolve) => {
        const look = () => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          resolve();
        };
        const observer = new MutationObserver(look);
        observer.observe(document, { subtree: true, childList: true, attributes: true });
        look();
      }),
    selector,
  );
  return appears.catch(({ message }) => {
    throw new Error(`While waiting for ${selector}: ${message}`);
  });
}

/** Waits until a tab has loaded a page afresh. `waitForNavigation` also ends when only the address changes. */
export function untilReloaded(page) {
  return new Promise((resolve, reject) => {
    page.once("load", resolve);
    setTimeout(reject, PATIENCE_MS, new Error("The page did not reload")).unref();
  });
}

export function textOf(page, selector) {
  return page.evaluate((each) => document.querySelector(each)?.textContent ?? null, selector);
}

async function untilOrBroken(page, selector) {
  const broken = "body[data-compiler=broken]";
  await until(page, `${selector}, ${broken}`);
  if (await page.$(broken)) throw new Error(await textOf(page, "#lab-broken"));
}

/** Waits until the page shows some work, or asks whose to show. */
export const untilShown = (page) => until(page, ".cm-content, #lab-welcome[open]");
export const untilReady = (page) => untilOrBroken(page, "body[data-compiler=ready]");
export const untilIdle = (page) => untilOrBroken(page, "body[data-busy=false]");

/** Presses a button, and returns the `name` and `bytes` of the file that it would save. */
export async function download(page, selector) {
  const { name, bytes } = await page.evaluate(async (selector) => {
    const create = URL.createObjectURL;
    let blob, name;
    URL.createObjectURL = (each) => create((blob = each));
    const intercept = (event) => {
      if (!event.target.download) return;
      name = event.target.download;
      event.preventDefault();
    };
    document.addEventListener("click", intercept);
    document.querySelector(selector).click();
    document.removeEventListener("click", intercept);
    URL.createObjectURL = create;
    if (!blob) throw new Error(`${selector} saved nothing`);
    return {
      name,
      bytes: btoa(Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("")),
    };
  }, selector);
  return { name, bytes: Buffer.from(bytes, "base64") };
}

/** Opens files through the input, and returns at once. */
export async function openFiles(page, paths) {
  // Firefox sends the change event some time after the files are set.
  await page.evaluate(() => {
    const input = document.querySelector("input[type=file]");
    window.chosen = new Promise((done) => input.addEventListener("change", done, { once: true }));
  });
  const input = await page.$("input[type=file]");
  await input.uploadFile(...paths.map((each) => path.resolve(each)));
  await input.dispose();
  await page.evaluate(() => window.chosen.then(() => {}));
}

/** Presses the button with this label, if there is one within `selector`. */
export function choose(page, selector, label) {
  return page.evaluate(
    (selector, label) =>
      [...document.querySelectorAll(`${selector} button`)].find((each) => each.textContent === label)?.click(),
    selector,
    label,
  );
}

/** Opens files, insisting if the page asks, and returns the report of their check. Throws what the page says if there is none. */
export async function checkFiles(page, paths) {
  await openFiles(page, paths);
  await untilIdle(page);
  await choose(page, "[data-notice=opened]", "Open it anyway");
  await untilIdle(page);
  const problem = await textOf(page, "[data-notice=request] span");
  if (problem !== null) throw new Error(problem);
  return JSON.parse((await download(page, "#lab-report")).bytes.toString());
}
