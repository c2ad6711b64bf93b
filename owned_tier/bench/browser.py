"""Runs `page` checks in the machine's own Chromium or Chrome, with every request blocked."""

import asyncio
import json
import os
import shutil
from typing import TYPE_CHECKING

from owned_tier.locations import SANDBOX

if TYPE_CHECKING:
    from playwright.async_api import Browser as Chromium
    from playwright.async_api import BrowserContext, Playwright, Route

NO_BROWSER = "no Chromium or Chrome was found; install one with `sudo apt-get install chromium`"
_ADDRESS = "http://localhost/"
_HEIGHT = 800
_SECONDS = 20
_CANDIDATES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
# Routing does not see WebSockets or WebRTC, so no name or address resolves at all.
_FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]


def find_browser() -> str | None:
    chosen = os.environ.get("OWNED_TIER_BROWSER")
    return next(filter(None, map(shutil.which, [chosen] if chosen else _CANDIDATES)), None)


class Browser:
    """One browser, started on first use. Each check gets a fresh profile."""

    def __init__(self, executable: str) -> None:
        self._executable = executable
        self._loop = asyncio.new_event_loop()
        self._playwright: Playwright | None = None
        self._chromium: Chromium | None = None
        self._prelude = (SANDBOX / "page-check.js").read_text(encoding="utf-8")

    def check(self, html: str, check: str, source: str = "") -> str | None:
        """Loads the page and runs the check in it. Gives the reason if the check fails."""
        return self._loop.run_until_complete(self._check(html, check, source))

    def close(self) -> None:
        if self._playwright:
            self._loop.run_until_complete(self._playwright.stop())
        self._loop.close()

    async def _check(self, html: str, check: str, source: str) -> str | None:
        from playwright.async_api import Error, async_playwright

        self._playwright = self._playwright or await async_playwright().start()
        if self._chromium is None or not self._chromium.is_connected():
            launch = self._playwright.chromium.launch
            self._chromium = await launch(executable_path=self._executable, args=_FLAGS)
        context = await self._chromium.new_context(
            viewport={"width": 1000, "height": _HEIGHT}, service_workers="block"
        )
        names = "{ $, $$, css, box, assert, sleep, hover, resize }"
        script = (
            f"(() => {{ const tools = eval({json.dumps(self._prelude)});"
            f" return (async ({names}, source) => {{ {{\n{check}\n}} }})"
            f"(tools, {json.dumps(source)}).then(() => null); }})()"
        )
        try:
            await asyncio.wait_for(_load_and_run(context, html, script), _SECONDS)
        except TimeoutError:
            return f"the page did not finish in {_SECONDS} s"
        except Error as error:
            return error.message.splitlines()[0].removeprefix("Page.evaluate: ")
        finally:
            await context.close()
        return None


async def _load_and_run(context: "BrowserContext", html: str, script: str) -> None:
    unserved = [html]

    async def route(request: "Route") -> None:
        if unserved:
            await request.fulfill(body=unserved.pop(), content_type="text/html; charset=utf-8")
        elif request.request.is_navigation_request():
            await request.fulfill(status=204)  # The page stays, so that the check can go on.
        else:
            await request.abort()

    page = await context.new_page()

    async def drive(action: str, x: float, y: float) -> None:
        if action == "hover":
            await page.mouse.move(x, y)
        else:
            await page.set_viewport_size({"width": round(x), "height": _HEIGHT})

    await context.route("**/*", route)
    await page.expose_function("__drive", drive)
    await page.goto(_ADDRESS)
    await page.evaluate(script)
