"""The steps, their order, the Prefect flow and the command line."""
