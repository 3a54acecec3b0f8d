"""A site served as `paceline serve` does, for the length of a block."""

import threading
from contextlib import contextmanager

from paceline.site.serve import listen, site_server


@contextmanager
def serving(site, base_path):
    """Gives the port."""
    server = site_server(site, base_path)
    with listen(0) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()
