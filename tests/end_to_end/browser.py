"""Headless Chromium, kept off the network."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

# Only a page that hangs should reach this, however busy the machine is.
PATIENCE_SECONDS = 180


def open_browser(width=1400, height=900):
    options = webdriver.ChromeOptions()
    for flag in [
        "--headless=new",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
        "--disable-background-networking",
        "--disable-component-update",
        # Chromium ignores a scrolling key that is pressed in the last frame of a smooth scroll.
        "--disable-smooth-scrolling",
        "--hide-scrollbars",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        f"--window-size={width},{height}",
    ]:
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    browser.set_script_timeout(PATIENCE_SECONDS)
    return browser


def emulate(browser, width, height, media=None):
    """Sets the size of the page itself, which may be narrower than any window, and its media features."""
    browser.execute_cdp_cmd(
        "Emulation.setDeviceMetricsOverride",
        {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False},
    )
    features = [{"name": name, "value": value} for name, value in (media or {}).items()]
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
