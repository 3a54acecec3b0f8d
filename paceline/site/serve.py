"""The built site, on this machine only."""

import os
import socket
from contextlib import suppress
from pathlib import Path

import uvicorn
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.responses import RedirectResponse
from starlette.routing import Mount, Router
from starlette.staticfiles import StaticFiles

from paceline.errors import PacelineError
from paceline.site.roster import site_folder
from paceline.workspace import Workspace

# Another name means a web page that has pointed its own domain at this machine.
LOCAL_NAMES = ("localhost", "127.0.0.1", "[::1]")


def serve(workspace: Workspace, port: int, rider: str | None = None) -> None:
    site = site_folder(workspace, rider)
    if not (site / "index.html").exists():
        command = "paceline refresh" if rider is None else f"paceline report --rider {rider}"
        raise PacelineError(f"There is no site in {site} yet. Run `{command}`.")
    base_path = workspace.settings.base_path
    with listen(port) as listener, suppress(KeyboardInterrupt):
        address = f"http://localhost:{listener.getsockname()[1]}{base_path}/"
        print(f"The site is at {address} (Ctrl+C stops it)", flush=True)
        site_server(site, base_path).run([listener])


class _Pages(StaticFiles):
    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        """A name that no file can have, such as one too long, is a missing page like any other."""
        try:
            return super().lookup_path(path)
        except (OSError, ValueError):
            return "", None


def site_server(site: Path, base_path: str) -> uvicorn.Server:
    """Each request looks its file up by path, so a newly published site is served at once."""
    pages = ExceptionMiddleware(_Pages(directory=site, html=True))
    files = Mount(base_path, GZipMiddleware(pages, compresslevel=5))
    home = RedirectResponse(f"{base_path}/", status_code=302)
    app = TrustedHostMiddleware(Router([files], redirect_slashes=False, default=home), LOCAL_NAMES)
    headers = [("Cache-Control", "no-cache")]
    return uvicorn.Server(uvicorn.Config(app, headers=headers, lifespan="off", log_config=None))


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except (OSError, OverflowError) as error:
        raise PacelineError(
            f"Cannot serve on port {port} ({error}). Try another --port."
        ) from error
