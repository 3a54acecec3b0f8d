"""The workspace, its settings, ingest, warehouse access, the site builder and the demo."""
