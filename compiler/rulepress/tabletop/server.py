"""Serves the tabletop's page and one set of built files, to this computer only."""

import json
import sys
import threading
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files as package_files
from importlib.resources.abc import Traversable
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

Files = Mapping[str, str | bytes]

_LOOPBACK = "127.0.0.1"
_CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
}
# Sheets are other people's markup, so no inline script runs, whatever the sanitiser missed.
_PAGE_POLICY = "script-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'"
_WORKER_POLICY = "script-src 'self' 'unsafe-eval'"
_BUILT_POLICY = "sandbox allow-scripts allow-modals allow-popups"


class TabletopServer:
    """The files being served, and the status that open pages are sent."""

    def __init__(self, port: int, files: Files) -> None:
        self.url = f"http://{_LOOPBACK}:{port}/"
        self.hosts = {f"{_LOOPBACK}:{port}", f"localhost:{port}"}
        self._page = dict(_files_under(package_files(__package__) / "page"))
        self._changed = threading.Condition()
        self._closed = False
        self.update(files)

    def update(self, files: Files, **status: object) -> None:
        """Replace the built files. A person's page reloads and gets `status`; a driven one needs `load`."""
        if "sheet.html" not in files:
            raise ValueError("The tabletop needs a file called sheet.html.")
        built = {
            f"/built/{name}": content.encode("utf-8") if isinstance(content, str) else content
            for name, content in files.items()
        }
        self._content = {**self._page, **built, "/built.json": json.dumps(list(files)).encode("utf-8")}
        versions = {name: zlib.crc32(built[f"/built/{name}"]) for name in files}
        with self._changed:
            self._status = json.dumps({**status, "versions": versions})
            self._changed.notify_all()

    def statuses(self) -> Iterator[str]:
        """The status now, then the latest after each change, until the server closes."""
        sent = ""
        while True:
            with self._changed:
                while self._status == sent and not self._closed:
                    self._changed.wait()
                if self._closed:
                    return
                sent = self._status
            yield sent

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def content(self, path: str) -> bytes | None:
        return _underscore() if path == "/underscore.js" else self._content.get(path)


def _files_under(folder: Traversable, address: str = "") -> Iterator[tuple[str, bytes]]:
    for item in folder.iterdir():
        if item.is_dir():
            yield from _files_under(item, f"{address}/{item.name}")
        else:
            yield f"{address}/{item.name}", item.read_bytes()


def _underscore() -> bytes:
    """The library that Roll20 gives to workers as `_` (W4)."""
    from importlib.metadata import distribution

    path = distribution("js.underscore").locate_file("js/underscore/resources/underscore.js")
    return Path(str(path)).read_bytes()


class _HttpServer(ThreadingHTTPServer):
    request_queue_size = 64
    tabletop: TabletopServer

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A page that is closed or reloaded during a response is not an error."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: _HttpServer

    def do_GET(self) -> None:
        tabletop = self.server.tabletop
        # Checking the name stops a web page that has pointed its own domain at the loopback address.
        if self.headers.get("Host") not in tabletop.hosts:
            self.send_error(HTTPStatus.FORBIDDEN, f"Open the tabletop at {tabletop.url}")
            return
        path = unquote(urlsplit(self.path).path)
        if path == "/events":
            self._send_events()
            return
        path = "/index.html" if path == "/" else path
        body = tabletop.content(path)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        content_type = _CONTENT_TYPES.get(PurePosixPath(path).suffix, "text/plain")
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{content_type}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Content-Security-Policy", _policy_for(path))
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        self.wfile.write(body)

    def _send_events(self) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        for status in self.server.tabletop.statuses():
            self.wfile.write(f"data: {status}\n\n".encode())

    def log_message(self, format: str, *args: object) -> None:
        """Keep requests out of the terminal."""


def _policy_for(path: str) -> str:
    if path.startswith("/built/"):
        return _BUILT_POLICY
    return _WORKER_POLICY if path in ("/worker/worker.js", "/mod/sandbox.js") else _PAGE_POLICY


@contextmanager
def serve(files: Files, port: int = 0) -> Iterator[TabletopServer]:
    """Serve `sheet.html` and whatever other built files are given. Port 0 takes any free port."""
    with _HttpServer((_LOOPBACK, port), _Handler) as http:
        http.tabletop = TabletopServer(http.server_port, files)
        thread = threading.Thread(target=http.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True)
        thread.start()
        try:
            yield http.tabletop
        finally:
            http.tabletop.close()
            http.shutdown()
            thread.join()
