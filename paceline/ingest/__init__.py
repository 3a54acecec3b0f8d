"""Ride files, routes and typed tables, decoded into Parquet."""
