"""The built site, on this machine only."""

from contextlib import suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import urlsplit

from paceline.errors import PacelineError
from paceline.site.build import site_folder
from paceline.workspace import Workspace

LOCAL_NAMES = ("localhost", "127.0.0.1", "::1")


def serve(workspace: Workspace, port: int, rider: str | None = None) -> None:
    site = site_folder(workspace, rider)
    if not (site / "index.html").exists():
        command = "paceline refresh" if rider is None else f"paceline report --rider {rider}"
        raise PacelineError(f"There is no site in {site} yet. Run `{command}`.")
    base_path = workspace.settings.base_path
    with site_server(site, base_path, port) as server, suppress(KeyboardInterrupt):
        address = f"http://localhost:{server.server_port}{base_path}/"
        print(f"The site is at {address} (Ctrl+C stops it)", flush=True)
        server.serve_forever()


def site_server(site: Path, base_path: str, port: int) -> ThreadingHTTPServer:
    """Each request looks its file up by path, so a newly published site is served at once."""

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *request: Any) -> None:
            super().__init__(*request, directory=str(site))

        def send_head(self) -> BinaryIO | None:
            path = urlsplit(self.path).path
            # Another name means a web page that has pointed its own domain at this machine.
            if urlsplit(f"//{self.headers.get('Host', 'localhost')}").hostname not in LOCAL_NAMES:
                self.send_error(HTTPStatus.FORBIDDEN, "Open the site as localhost")
            elif path.startswith(f"{base_path}/"):
                file = Path(self.translate_path(path))
                if file.is_file() or (file / "index.html").is_file():
                    return super().send_head()
                self.send_response(HTTPStatus.NOT_FOUND)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                return (site / "404.html").open("rb")
            else:
                self.send_response(HTTPStatus.FOUND)
                self.send_header("Location", f"{base_path}/")
                self.end_headers()
            return None

        def translate_path(self, path: str) -> str:
            return super().translate_path(path.removeprefix(base_path))

        def end_headers(self) -> None:
            self.send_header("Cache-Control", "no-cache")
            super().end_headers()

        def log_message(self, format: str, *args: Any) -> None:
            pass

    try:
        return ThreadingHTTPServer(("127.0.0.1", port), Handler)
    except (OSError, OverflowError) as error:
        raise PacelineError(
            f"Cannot serve on port {port} ({error}). Try another --port."
        ) from error
