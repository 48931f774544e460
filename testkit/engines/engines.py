"""Firefox and WebKit, Safari's engine, as Debian builds them. Playwright drives only builds of its own.

Each driver is named by its path, so Selenium never downloads one.
"""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.interaction import POINTER_MOUSE, POINTER_TOUCH

from testkit.server.services import program

_FIREFOX_PREFERENCES = {
    # It can reach only numeric addresses, such as the test's server.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    # Fewer processes cost less CPU.
    "browser.newtab.preload": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    # As on a phone.
    "dom.maxtouchpoints.testing.value": 5,
    "dom.w3c_touch_events.enabled": 1,
    "ui.useOverlayScrollbars": 1,
    # On a busy machine, a tap can last long enough to pass for a long press.
    "apz.max_tap_time": 60_000,
    "ui.click_hold_context_menus.delay": 60_000,
    "ui.prefersReducedMotion": 1,
}
_GTK_FILES = {
    # WebKit takes this for a wish for reduced motion.
    "settings.ini": "[Settings]\ngtk-enable-animations=false\n",
    # The toolbar would keep the window wider than a phone.
    "gtk.css": "* { padding: 0; margin: 0; min-width: 0; }",
}


class Firefox:
    finger = POINTER_TOUCH

    def __init__(self, driver):
        self.driver = driver

    @classmethod
    @contextmanager
    def launch(cls, folder):
        options = webdriver.FirefoxOptions()
        options.binary_location = program("firefox-esr")
        options.add_argument("-headless")
        options.enable_bidi = True
        for name, value in _FIREFOX_PREFERENCES.items():
            options.set_preference(name, value)
        service = webdriver.FirefoxService(
            program("geckodriver", Path(sys.prefix, "geckodriver", "bin")),
            log_output=str(folder / "firefox.log"),
            env={**_environment(folder), "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"},
        )
        with webdriver.Firefox(options, service) as driver:
            yield cls(driver)

    def resize(self, width, height):
        page, viewport = self.driver.current_window_handle, {"width": width, "height": height}
        self.driver.browsing_context.set_viewport(context=page, viewport=viewport)


class WebKit:
    finger = POINTER_MOUSE
    """Its driver has no touch."""

    def __init__(self, driver):
        self.driver = driver

    @classmethod
    @contextmanager
    def launch(cls, folder):
        path, log = program("WebKitWebDriver"), folder / "webkit.log"
        options = webdriver.WebKitGTKOptions()
        options.binary_location = program("MiniBrowser", *Path("/usr/lib").glob("*/webkit2gtk-4.1"))
        options.add_argument("--automation")
        (folder / "gtk-3.0").mkdir()
        for name, text in _GTK_FILES.items():
            (folder / "gtk-3.0" / name).write_text(text)
        with _virtual_screen() as display:
            # There is no graphics card, and to imitate one costs more than to paint without.
            screen = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
            service = webdriver.WebKitGTKService(path, log_output=str(log), env=_environment(folder) | screen)
            with webdriver.WebKitGTK(options, service) as driver:
                yield cls(driver)

    def resize(self, width, height):
        window = self.driver.get_window_size()
        inner = self.driver.execute_script("return [innerWidth, innerHeight]")
        self.driver.set_window_size(width + window["width"] - inner[0], height + window["height"] - inner[1])


def _environment(folder):
    """A home of its own, and no proxy."""
    return {
        "PATH": os.environ["PATH"],
        "LANG": "C.UTF-8",
        "HOME": str(folder),
        "XDG_CONFIG_HOME": str(folder),
    }


@contextmanager
def _virtual_screen():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()
