"""Shows the real page in a frame of any size, in Chromium or in WebKit, with no game behind it."""

import json
import os
import shutil
import signal
import socket
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path
from typing import Any

from game.frontends.web import site
from tests.rigs.browser import open_browser
from tests.support import wait_for

# This calls a function that geometry.js exports, with one argument, and returns its result.
Call = Callable[[str, Any], Any]
_CALL = "([name, argument]) => import('/geometry.js').then((module) => module[name](argument))"
_OWN_FILES = {
    "/frame.html": b'<!DOCTYPE html><body style="margin: 0"><iframe style="border: 0"></iframe>',
    "/geometry.js": (Path(__file__).parents[1] / "frontends/web/geometry.js").read_bytes(),
    "/connection.js": b"""
        export const isConnected = () => true, send = isConnected, sendHello = isConnected;
        export const connect = () => {}, disconnect = connect;
        export const startConnection = ({ onUpdate }) => (window.deliver = onUpdate);
    """,
}


class _Files(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        if self.path not in (*_OWN_FILES, *site.paths()):
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", guess_type(self.path)[0] or "font/ttf")
        self.send_header("Cache-Control", "max-age=3600")
        self.end_headers()
        self.wfile.write(_OWN_FILES.get(self.path) or site.content(self.path))
        return None

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def served_frame() -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), _Files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/frame.html"
        finally:
            server.shutdown()


@contextmanager
def in_chromium() -> Iterator[Call]:
    with served_frame() as link, open_browser() as browser:
        page = browser.new_page()
        page.goto(link)
        yield lambda name, argument: page.evaluate(_CALL, [name, argument])


def has_webkit() -> bool:
    return all(map(shutil.which, ("WebKitWebDriver", "xvfb-run", "xauth")))


@contextmanager
def in_webkit() -> Iterator[Call]:
    """WebKitGTK speaks only WebDriver, and needs a display."""
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]

    def post(path: str, **body: object) -> Any:
        with closing(HTTPConnection("127.0.0.1", port, timeout=300)) as connection:
            connection.request("POST", path, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def open_session() -> str | None:
        with suppress(ConnectionRefusedError):
            wanted = {"alwaysMatch": {"timeouts": {"script": 300_000}}}
            return f"/session/{post('/session', capabilities=wanted)['sessionId']}"
        return None

    command = ["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}", "--host=127.0.0.1"]
    quiet = subprocess.DEVNULL
    with (
        served_frame() as link,
        subprocess.Popen(command, stdout=quiet, stderr=quiet, start_new_session=True) as driver,
    ):
        try:
            session = wait_for(open_session, 60)
            post(f"{session}/url", url=link)
            script = f"return ({_CALL})(arguments)"
            yield lambda *arguments: post(f"{session}/execute/sync", script=script, args=arguments)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
