"""The site in WebKitGTK, which has Safari's engine. Puppeteer cannot drive it, and it needs a display."""

import functools
import http.server
import os
import threading
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

DROP = """
const dataTransfer = new DataTransfer();
for (const [name, bytes] of arguments[0]) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer }));
"""
SHOWN = 'return ["#lab-score", "#lab-verdict"].map((each) => document.querySelector(each).textContent).join(" ")'


def scores_in_webkit(site, works):
    """What the page says of each folder's files."""
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=site)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with (
        http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server,
        webdriver.WebKitGTK(options=options, service_log_path=os.devnull) as browser,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser.get(f"http://127.0.0.1:{server.server_port}/")
        shown = []
        for work in works:
            browser.execute_script(DROP, [[file.name, list(file.read_bytes())] for file in work.iterdir()])
            WebDriverWait(browser, 600).until(
                lambda _: browser.execute_script("return document.body.dataset.busy === 'false'")
            )
            shown.append(browser.execute_script(SHOWN))
        server.shutdown()
    return shown
