"""A loopback server that behaves as GitHub Pages does: a sub-path, gzip, and ten minutes' caching.

The sub-path also keeps the site's service worker off whatever else is later served on the same port.
"""

import gzip
import os
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}


class Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # On Windows it would let us take a port that is in use.

    def __init__(self, folder: Path, port: int = 0, base: str = "/verdictpad/", max_age: int = 600) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.folder = folder
        self.base = base
        self.max_age = max_age

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.base}"

    def content(self, name: str) -> bytes | None:
        path = (self.folder / name).resolve()
        return path.read_bytes() if path.is_relative_to(self.folder.resolve()) and path.is_file() else None


@lru_cache(maxsize=64)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        if path in ("/", self.server.base.rstrip("/")):
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", self.server.base)
            self.send_header("Content-Length", "0")
            self.end_headers()
            return
        name = path.removeprefix(self.server.base) or "index.html"
        content = self.server.content(name) if path.startswith(self.server.base) else None
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        suffix = Path(name).suffix
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", TYPES.get(suffix, "application/octet-stream"))
        self.send_header("Cache-Control", f"max-age={self.server.max_age}")
        is_compressed = suffix == ".zip" or name.startswith("assets/parts/")  # Gzip would only cost time.
        if not is_compressed and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = _gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.send_body(name, content)

    def send_body(self, name: str, body: bytes) -> None:
        self.wfile.write(body)

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:  # A page was closed in mid-download.
            self.close_connection = True

    def log_message(self, format: str, *args: object) -> None:
        pass
