"""`paceline backtest`. Models are imported only when one is run."""

from argparse import ArgumentParser, Namespace
from difflib import get_close_matches
from functools import partial

from flows.run import running
from paceline.errors import UsageError
from paceline.workspace import Workspace


def add_backtest_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--models", metavar="A,B", help="names, or `all` (default: default,paper,last5)"
    )
    parser.add_argument(
        "--horizon",
        choices=["race-day", "race-start"],
        default="race-day",
        help="forecast on the eve of each day (the default) or of the race's first day",
    )
    parser.add_argument(
        "--protocol",
        choices=["walk-forward", "by-race", "seeds", "open-data"],
        default="walk-forward",
        help="walk-forward (the default) cannot see the future; the others are the paper's",
    )
    parser.add_argument(
        "--subset",
        choices=["all", "mountain", "time-trial", "mountain-time-trial"],
        default="all",
        help="fit and score on these race days alone",
    )
    parser.add_argument("--per-rider", action="store_true", help="fit each rider on their own days")
    parser.add_argument(
        "--seeds", type=int, default=20, metavar="N", help="for --protocol seeds (default: 20)"
    )
    parser.add_argument(
        "--min-race-days",
        type=int,
        default=5,
        metavar="N",
        help="the shortest race that --protocol by-race holds out (default: 5)",
    )


def backtest(arguments: Namespace) -> None:
    from ml.forecast.backtest import backtest
    from ml.forecast.protocols import Options

    if arguments.seeds < 2:
        raise UsageError("--seeds must be 2 or more.")
    is_open_data = arguments.protocol == "open-data"
    if is_open_data and arguments.horizon != "race-day":
        raise UsageError("--protocol open-data has no horizon to choose. Leave --horizon out.")
    options = Options(
        models=_models(arguments.models, is_open_data),
        protocol=arguments.protocol,
        horizon=arguments.horizon,
        subset=arguments.subset,
        per_rider=arguments.per_rider,
        seeds=arguments.seeds,
        min_race_days=arguments.min_race_days,
    )
    with running(Workspace.at(arguments.workspace), "backtest") as run:
        run.perform(
            "backtest", lambda run: run.write("backtest", partial(backtest, options=options))
        )


def _models(typed: str | None, is_open_data: bool) -> list[str]:
    from ml.forecast.models import MODELS, PAPER_MODELS, PLAIN_MODELS

    offered = PAPER_MODELS if is_open_data else MODELS
    if typed is None:
        return [name for name in PLAIN_MODELS if name in offered]
    names = list(dict.fromkeys(name.strip().lower() for name in typed.split(",")))
    if "all" in names:
        return list(offered)
    for name in names:
        if name in MODELS and name not in offered:
            raise UsageError(f"`{name}` needs real race days, which --protocol open-data has not.")
        if name not in offered:
            close = "".join(
                f" Did you mean `{one}`?" for one in get_close_matches(name, offered, 1)
            )
            raise UsageError(f"There is no model `{name}`.{close} There are {', '.join(offered)}.")
    return names
