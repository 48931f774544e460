"""What must hold on any screen, at any size."""

import os
from pathlib import Path

from testkit.browser.people import SMALL_PHONE

SIZES = {
    "320": ({"width": 320, "height": 568}, 16),
    "390": ({"width": 390, "height": 720}, 16),
    "on its side": ({"width": 740, "height": 340}, 16),
    "large text": (SMALL_PHONE["viewport"], 24),
    "375": (SMALL_PHONE["viewport"], 16),
}
"""Each with the browser's font size. The last is the one that a tour goes on in."""

SCREEN_FAULTS = Path(__file__).with_name("screen_faults.js").read_text()
_SETTLED = """async () => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
}"""
_PRESSED_TOO_SOON = """() => {
    const root = document.documentElement, { send } = WebSocket.prototype, real = fetch, sent = [];
    const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.querySelector(".table");
    const commits = "button:is(.primary, .dark, .take-back, .draw-two, [data-slot])";
    let button;
    root.style.setProperty("--settle-ms", 1e7, "important");
    WebSocket.prototype.send = function (frame) {
        JSON.parse(frame).type === "act" ? sent.push(button.textContent) : send.call(this, frame);
    };
    window.fetch = (url, options) =>
        options?.method === "GET" ? real(url, options) : new Promise(() => sent.push(button.textContent));
    for (button of scope?.querySelectorAll(commits) ?? []) button.click();
    for (const flash of document.getAnimations())
        if (flash.effect.getTiming().duration === 1e7) flash.cancel();
    root.style.removeProperty("--settle-ms");
    WebSocket.prototype.send = send;
    window.fetch = real;
    return sent.map((label) => `commits as soon as it appears: ${label}`);
}"""


def screen_faults(page, name, size="desktop"):
    """With `SCREENSHOTS` set to a folder, it also saves a picture there."""
    page.evaluate(_SETTLED)
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, size, f"{name}.png"))
    return page.evaluate(SCREEN_FAULTS, size != "desktop")


def phone_faults(page, name):
    found = {}
    settings = page.context.new_cdp_session(page)
    for size, (viewport, text) in SIZES.items():
        page.set_viewport_size(viewport)
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        for fault in screen_faults(page, name, size):
            found.setdefault(fault, []).append(size)
    settings.detach()
    faults = [f"{fault} ({', '.join(sizes)})" for fault, sizes in found.items()]
    return faults + page.evaluate(_PRESSED_TOO_SOON)
