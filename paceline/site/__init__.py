"""The static site: export what it shows, bundle the pages, render them, publish, serve."""
