"""dbt's own command line, without the garbage collector's pauses while it starts."""

import gc

from paceline.lifeline import exit_with_parent

if __name__ == "__main__":
    exit_with_parent()
    gc.disable()
    from dbt.cli.main import cli

    gc.freeze()
    gc.set_threshold(200_000)
    gc.enable()
    cli(prog_name="paceline dbt")
