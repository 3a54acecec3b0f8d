"""A Prefect server on localhost, for as long as a command needs one.

Prefect reads its settings when it is imported, so this module does not import it.
"""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from paceline.errors import PacelineError
from paceline.lifeline import exit_with_parent
from paceline.lock import only_one
from paceline.workspace import Workspace

START_TIMEOUT_S = 300
NO_USAGE_DATA = {
    "DO_NOT_TRACK": "1",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
    "PREFECT_TELEMETRY_ENABLE_RESOURCE_METRICS": "false",
}


@contextmanager
def prefect_server(workspace: Workspace, *, scheduling: bool) -> Iterator[str]:
    """Point Prefect at the server in PREFECT_API_URL, or else at one started here.

    The server of a schedule has its own home, so that a refresh by hand can run beside it.
    """
    os.environ.update(NO_USAGE_DATA)
    role = "schedule" if scheduling else "refresh"
    with only_one(workspace, role):
        if address := os.environ.get("PREFECT_API_URL"):
            yield address
        else:
            yield from _own_server(workspace.derived / "prefect" / role, scheduling)


def _own_server(home: Path, scheduling: bool) -> Iterator[str]:
    home.mkdir(parents=True, exist_ok=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    origin = f"http://127.0.0.1:{port}"
    os.environ.update(
        PREFECT_HOME=str(home),
        PREFECT_API_URL=f"{origin}/api",
        PREFECT_SERVER_UI_ENABLED=str(scheduling),
        PREFECT_SERVER_UI_STATIC_DIRECTORY=str(home / "ui"),
        PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT="false",
        PREFECT_SERVER_API_CORS_ALLOWED_ORIGINS=origin,
        # Kept in memory, the slot of a killed run would never be given back.
        PREFECT_SERVER_CONCURRENCY_LEASE_STORAGE=(
            "prefect.server.concurrency.lease_storage.filesystem"
        ),
        NO_PROXY="127.0.0.1",
        no_proxy="127.0.0.1",
    )
    command = [sys.executable, "-P", "-m", __name__, str(port), str(scheduling)]
    with (
        (home / "server.log").open("w") as log,
        subprocess.Popen(command, stdout=log, stderr=log, start_new_session=True) as server,
    ):
        try:
            if not _comes_up(server, port):
                raise PacelineError(
                    f"The Prefect server did not start; see {log.name}. "
                    f"{home} holds only its run history, and is safe to delete."
                )
            yield os.environ["PREFECT_API_URL"]
        finally:
            server.terminate()
            del os.environ["PREFECT_API_URL"]


def _comes_up(server: subprocess.Popen[bytes], port: int) -> bool:
    deadline = time.monotonic() + START_TIMEOUT_S
    while server.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return True
        time.sleep(0.1)
    return False


def _serve(port: int, scheduling: bool) -> None:
    exit_with_parent()
    import uvicorn
    from prefect.server.api.server import create_app

    app = create_app(ephemeral=not scheduling)
    uvicorn.run(app, host="127.0.0.1", port=port, log_level="warning", timeout_graceful_shutdown=3)


if __name__ == "__main__":
    _serve(int(sys.argv[1]), sys.argv[2] == "True")
