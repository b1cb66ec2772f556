"""Serves the tabletop's page and one set of built files, to this computer only."""

import json
import sys
import threading
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files as package_files
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

import msgspec
import webencodings

from rulepress.tabletop.kept_table import KeptTable, Request

Files = Mapping[str, str | bytes]

_LOOPBACK = "127.0.0.1"
_LARGEST_TABLE = 50_000_000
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


class Build:
    """Files that belong together. `on_request` makes those that are too slow to make at every save."""

    def __init__(self, files: Files, on_request: Mapping[str, Callable[[], str]] | None = None) -> None:
        self._files = {
            name: content.encode("utf-8") if isinstance(content, str) else content
            for name, content in files.items()
        }
        self._on_request = on_request or {}
        self.versions = {name: f"{zlib.crc32(content):08x}" for name, content in self._files.items()}
        self.versions |= dict.fromkeys(self._on_request, "on request")

    def content(self, name: str) -> bytes | None:
        return self._on_request[name]().encode("utf-8") if name in self._on_request else self._files.get(name)

    def bundle(self, names: list[str]) -> bytes:
        """Several files in one answer, so that a save cannot come between them."""
        found = {
            name: {"text": webencodings.decode(content, "utf-8")[0], "version": self.versions[name]}
            for name in names
            if (content := self.content(name)) is not None
        }
        return json.dumps(found).encode("utf-8")


class TabletopServer:
    """The files being served, the status that open pages are sent, and the table that they keep."""

    def __init__(self, port: int, files: Files, table: KeptTable | None = None) -> None:
        self.url = f"http://{_LOOPBACK}:{port}/"
        self.hosts = {f"{_LOOPBACK}:{port}", f"localhost:{port}"}
        self.table = table or KeptTable()
        self._page = dict(_files_under(package_files(__package__) / "page"))
        self._changed = threading.Condition()
        self._closed = False
        self.update(files)

    def update(self, files: Files, finished: Build | None = None, **status: object) -> None:
        """Replace the built files. A person's page reloads and gets `status`; a driven one needs `load`.

        `finished` is what the page offers to copy, where that is not `files`.
        """
        if "sheet.html" not in files:
            raise ValueError("The tabletop needs a file called sheet.html.")
        built = Build(files)
        finished = finished or built
        status |= {"game": self.table.game, "versions": built.versions, "finished": finished.versions}
        with self._changed:
            self._builds = {"built": built, "finished": finished}
            self._status = json.dumps(status)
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
        with self.table.lock:
            pass  # a save that is under way has now ended

    def content(self, path: str, query: str = "") -> bytes | None:
        for place, build in self._builds.items():
            if path == f"/{place}.json":
                return build.bundle(parse_qs(query).get("name", []))
            if path.startswith(f"/{place}/"):
                return build.content(path.removeprefix(f"/{place}/"))
        return self._page.get(path)


def _files_under(folder: Traversable, address: str = "") -> Iterator[tuple[str, bytes]]:
    for item in folder.iterdir():
        if item.is_dir():
            yield from _files_under(item, f"{address}/{item.name}")
        else:
            yield f"{address}/{item.name}", item.read_bytes()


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
        if not self._is_addressed_to_us():
            return
        address = urlsplit(self.path)
        path = unquote(address.path)
        if path == "/events":
            self._send_events()
            return
        path = "/index.html" if path == "/" else path
        body = self.server.tabletop.content(path, address.query)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self._send(path, body)

    def do_POST(self) -> None:
        if not self._is_addressed_to_us():
            return
        length = self.headers.get("Content-Length", "")
        if self.path != "/table.json":
            self.send_error(HTTPStatus.NOT_FOUND)
        elif self.headers.get("Origin") != f"http://{self.headers['Host']}":
            self.send_error(HTTPStatus.FORBIDDEN, "Only the tabletop's own page may save")
        elif not length.isdecimal() or int(length) > _LARGEST_TABLE:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "The table is too large")
        else:
            self._keep_table(self.rfile.read(int(length)))

    def _is_addressed_to_us(self) -> bool:
        """Checking the name stops a web page that has pointed its own domain at the loopback address."""
        tabletop = self.server.tabletop
        is_ours = self.headers.get("Host") in tabletop.hosts
        if not is_ours:
            self.send_error(HTTPStatus.FORBIDDEN, f"Open the tabletop at {tabletop.url}")
        return is_ours

    def _keep_table(self, body: bytes) -> None:
        try:
            request = msgspec.convert(json.loads(body), Request)
        except (ValueError, RecursionError):
            self.send_error(HTTPStatus.BAD_REQUEST)
            return
        self._send(self.path, json.dumps(self.server.tabletop.table.answer(request)).encode("utf-8"))

    def _send(self, path: str, body: bytes) -> None:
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
    if path.startswith(("/built/", "/finished/")):
        return _BUILT_POLICY
    return _WORKER_POLICY if path in ("/worker/worker.js", "/mod/sandbox.js") else _PAGE_POLICY


@contextmanager
def serve(files: Files, port: int = 0, table: KeptTable | None = None) -> Iterator[TabletopServer]:
    """Serve `sheet.html` and whatever other built files are given. Port 0 takes any free port."""
    with _HttpServer((_LOOPBACK, port), _Handler) as http:
        http.tabletop = TabletopServer(http.server_port, files, table)
        thread = threading.Thread(target=http.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True)
        thread.start()
        try:
            yield http.tabletop
        finally:
            http.tabletop.close()
            http.shutdown()
            thread.join()
