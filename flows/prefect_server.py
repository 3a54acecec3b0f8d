"""A Prefect server on localhost, for as long as the command runs.

Prefect reads its settings when it is imported, so nothing may import it before this has run.
"""

import atexit
import os
import socket
import sys
import threading
from contextlib import ExitStack
from pathlib import Path

from paceline.errors import PacelineError
from paceline.workspace import Workspace

NO_PROXY = ("no_proxy", "NO_PROXY")
NO_USAGE_DATA = {
    "DO_NOT_TRACK": "1",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
    "PREFECT_TELEMETRY_ENABLE_RESOURCE_METRICS": "false",
}


def prefect_server(workspace: Workspace) -> str:
    """Point Prefect at the server in PREFECT_API_URL, or else at one started here."""
    os.environ.update(NO_USAGE_DATA)
    if not os.environ.get("PREFECT_API_URL"):
        _start(workspace.derived / "prefect" / "schedule")
    return os.environ["PREFECT_API_URL"]


def hosts_without_proxy() -> str:
    """The user's own, under either spelling, and this machine."""
    lists = [*(os.environ.get(name, "") for name in NO_PROXY), "127.0.0.1"]
    hosts = dict.fromkeys(host.strip() for hosts in lists for host in hosts.split(","))
    return "*" if "*" in hosts else ",".join(filter(None, hosts))


def _start(home: Path) -> None:
    home.mkdir(parents=True, exist_ok=True)
    listener = socket.create_server(("127.0.0.1", 0))
    origin = f"http://127.0.0.1:{listener.getsockname()[1]}"
    os.environ.update(
        PREFECT_HOME=str(home),
        PREFECT_API_URL=f"{origin}/api",
        PREFECT_SERVER_LOGGING_LEVEL="CRITICAL",
        PREFECT_SERVER_UI_ENABLED="true",
        PREFECT_SERVER_UI_STATIC_DIRECTORY=str(home / "ui"),
        PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT="false",
        PREFECT_SERVER_API_CORS_ALLOWED_ORIGINS=origin,
        # Kept in memory, the slot of a killed run would never be given back.
        PREFECT_SERVER_CONCURRENCY_LEASE_STORAGE=(
            "prefect.server.concurrency.lease_storage.filesystem"
        ),
        **dict.fromkeys(NO_PROXY, hosts_without_proxy()),
    )
    # Registered before Prefect's own, so that it runs after those have sent their last records.
    at_exit = ExitStack()
    atexit.register(at_exit.close)
    import uvicorn
    from prefect.server.api.server import create_app

    server = uvicorn.Server(uvicorn.Config(create_app(), log_config=None))
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    # Prefect's migrations put the current folder on the path, where workers would import from it.
    path = sys.path.copy()
    thread.start()
    # A thread that is still at work while Python shuts down can abort the process.
    at_exit.callback(thread.join, 5)
    at_exit.callback(setattr, server, "should_exit", True)
    while not server.started:
        thread.join(0.05)
        if not thread.is_alive():
            raise PacelineError(
                f"The Prefect server did not start. {home} holds only its run history, and is "
                "safe to delete."
            )
    sys.path[:] = path
