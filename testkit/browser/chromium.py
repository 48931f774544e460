"""Finds Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FRIENDLY_HOST = "trains.test"
"""Mapped to loopback. Unlike localhost, a browser does not treat it as a secure context."""
PLAIN_HOST = "0.0.0.0"
"""The same, but a server answers to it without being given it as its public URL."""

_OFF = (
    # Each window would load pages for an address bar that nobody sees, at a second of CPU.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's own, so it repeats what matters of that.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,ThirdPartyStoragePartitioning",
    "AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled",
    "PreconnectToSearch,SuppressFullscreenFromUnfocusedView",
)
_SHORT_LIVED = "--js-flags=--max-opt=1 --single-threaded-gc --min-semi-space-size=16"
"""A test's page is gone before V8's optimising compilers have repaid their work."""


def find(playwright):
    candidates = [os.environ.get("CHROMIUM"), *map(shutil.which, NAMES), playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).is_file()), None)


def launch(playwright, *, whole=False):
    """The headless shell, if it is installed, takes less CPU. Only the whole browser shows notifications."""
    shell = None if whole or "CHROMIUM" in os.environ else shutil.which("chromium-headless-shell")
    path = shell or find(playwright)
    assert path, "There is no Chromium. `make check` installs one."
    mapped = f"--host-resolver-rules=MAP {FRIENDLY_HOST} 127.0.0.1, MAP {PLAIN_HOST} 127.0.0.1"
    arguments = [mapped, "--no-proxy-server", _SHORT_LIVED, f"--disable-features={','.join(_OFF)}"]
    return playwright.chromium.launch(executable_path=path, args=arguments)


def install():
    """Playwright's own build needs no privileges; the system's package is for when that cannot be had."""
    as_root = [] if hasattr(os, "geteuid") and os.geteuid() == 0 else ["sudo"]
    download = [[sys.executable, "-m", "playwright", "install", "chromium"]]
    package = [
        [*as_root, "apt-get", "update", "-qq"],
        [*as_root, "apt-get", "install", "-y", "-qq", "chromium"],
    ]
    ways = [download]
    if shutil.which("apt-get"):
        # As root, the package goes first: it brings the libraries that a bare server lacks.
        ways.insert(1 if as_root else 0, package)
    for commands in ways:
        if all(subprocess.run(command, check=False).returncode == 0 for command in commands):
            return
    sys.exit("Could not install Chromium. Install it, or name one with CHROMIUM=/path/to/chromium.")


if __name__ == "__main__":
    with sync_playwright() as started:
        found = find(started)
    if found is None:
        install()
