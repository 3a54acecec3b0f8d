"""The command line. Exit 0 on success, 1 on failure, 2 on misuse."""

import os
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import yaml

from flows import commands, forecast_commands
from paceline.errors import PacelineError, UsageError


def build_parser() -> ArgumentParser:
    parser = ArgumentParser("paceline", description="The performance warehouse of a cycling team.")
    parser.add_argument("--version", action="version", version=version("paceline"))
    _add_workspace(parser, Path())
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, does: str, *, add_help: bool = True) -> ArgumentParser:
        subparser = subparsers.add_parser(
            name, help=does, description=does, allow_abbrev=False, add_help=add_help
        )
        _add_workspace(subparser, SUPPRESS)
        subparser.set_defaults(action=getattr(commands, name.replace("-", "_"), commands.step))
        return subparser

    def step(name: str, does: str) -> ArgumentParser:
        subparser = command(name, does)
        subparser.add_argument("--full", action="store_true", help="redo it, changed or not")
        return subparser

    command("init", "Make an empty workspace.").add_argument("folder", type=Path, nargs="?")
    command("demo", "Simulate a squad and refresh it.").add_argument("folder", type=Path, nargs="?")
    step("refresh", "Run every step, as a Prefect flow.")
    step("ingest", "Read new ride files and the typed tables.")
    step("transform", "Build the marts with dbt, and test them.")
    step("forecast", "Forecast the coming race days.")
    step("compare-plans", "Compare the camps in plans/.")
    backtest = command("backtest", "Score models on past race days.")
    forecast_commands.add_backtest_options(backtest)
    backtest.set_defaults(action=forecast_commands.backtest)
    step("laps", "Cluster and rank the laps of each route.").add_argument(
        "--refit", action="store_true", help="fit the styles anew; cluster numbers may change"
    )
    step("report", "Build the site.").add_argument(
        "--rider", metavar="KEY", help="a separate site with this rider's data alone"
    )
    serve = command("serve", "Show the site on localhost.")
    serve.add_argument("--port", type=int, default=8000)
    serve.add_argument("--rider", metavar="KEY", help="show this rider's own site")
    inspect = command("inspect", "Say what a file holds. Needs no workspace.")
    inspect.add_argument("file", type=Path)
    inspect.add_argument("--json", action="store_true")
    command("dbt", "Run dbt itself, pointed at the workspace.", add_help=False).add_argument(
        "--vars", type=_dbt_vars
    )
    command("status", "Show freshness and what needs a look.").add_argument(
        "--check", type=float, metavar="HOURS", help="fail unless a refresh succeeded this recently"
    )
    schedule = command("schedule", "Refresh on a schedule, until stopped.")
    schedule.add_argument("--cron", required=True, help='such as "0 5 * * *"')
    schedule.add_argument("--timezone", default="UTC", help="such as Europe/Paris (default: UTC)")
    return parser


def _add_workspace(parser: ArgumentParser, default: object) -> None:
    parser.add_argument(
        "-w", "--workspace", type=Path, default=default, metavar="DIR", help="default: this folder"
    )


def _dbt_vars(text: str) -> dict[str, Any]:
    """dbt takes one --vars, so the analyst's are laid over the workspace's settings."""
    try:
        return dict(yaml.safe_load(text))
    except yaml.YAMLError as error:
        raise ArgumentTypeError(str(error)) from error


def main(argv: Sequence[str] | None = None) -> int:
    parser = build_parser()
    arguments, rest = parser.parse_known_args(argv)
    if rest and arguments.command != "dbt":
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    arguments.rest = rest
    try:
        arguments.action(arguments)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (PacelineError, OSError) as error:
        print(f"paceline: {error}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        print("paceline: stopped.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
