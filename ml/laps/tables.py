"""The rows of the scores tables for one route and configuration, once it has a model."""

import pandas as pd
from threadpoolctl import threadpool_limits

from ml.laps.baseline import verdict
from ml.laps.fit import fit_styles, place_laps
from ml.laps.model import StyleModel
from ml.laps.names import name_styles
from ml.laps.pacing import pacing
from ml.laps.ranking import rank_styles
from ml.laps.route import RouteLaps
from paceline.settings.laps import LapsSettings

Tables = dict[str, pd.DataFrame]


def score_route(
    route: RouteLaps, kept: StyleModel | None, settings: LapsSettings
) -> tuple[StyleModel, Tables]:
    """A worker's task: fit unless a model is kept, then describe every usable lap with it."""
    # Tasks run side by side; and on one thread k-means sums in one order, so runs repeat exactly.
    with threadpool_limits(1):
        model = kept or fit_styles(route, settings)
        placed = place_laps(model, route, settings)
    laps = route.laps.join(placed)
    ranking = _ranking(route, laps, settings)
    laps["style"] = laps.cluster.map(ranking["style"])
    laps["style_rank"] = laps.cluster.map(ranking["rank"])
    lap_columns = [*placed, "style", "style_rank", "rider", "ride_date", "elapsed_s"]
    return model, {
        "route_models": pd.DataFrame([_account(model, laps, ranking)]),
        "route_vocabularies": pd.DataFrame(model.sweep),
        "lap_styles": laps[lap_columns].reset_index(),
        "style_ranking": ranking.reset_index(),
        "style_sections": _sections(route, laps),
        "style_riders": _riders(laps),
    }


def _ranking(route: RouteLaps, laps: pd.DataFrame, settings: LapsSettings) -> pd.DataFrame:
    by_cluster = laps.groupby("cluster")
    centroids = by_cluster[route.measures].mean()
    deviations = by_cluster[route.measures].std(ddof=0)
    deviations.columns = ["_sd_".join(column.rsplit("_", 1)) for column in deviations]
    sizes = by_cluster.agg(
        laps=("rider", "size"), riders=("rider", "nunique"), elapsed_s=("elapsed_s", "mean")
    )
    names = name_styles(laps[route.measures].join(pacing(route)), laps.cluster)
    described = pd.concat([centroids, deviations, sizes], axis=1).round(2)
    return described.join(rank_styles(centroids, settings)).assign(style=names)


def _sections(route: RouteLaps, laps: pd.DataFrame) -> pd.DataFrame:
    sections = route.sections.join(laps[["cluster", "style"]], on="lap_id", how="inner")
    by_section = sections.groupby(["cluster", "style", "section", "from_km", "to_km"])
    means = by_section[[*route.measures, "gain_s", "total_gain_s"]].mean()
    gains = means.gain_s.groupby("section")
    means["spread_s"] = gains.transform("max") - gains.transform("min")
    return means.round(2).reset_index()


def _riders(laps: pd.DataFrame) -> pd.DataFrame:
    rows = laps.groupby(["rider", "cluster", "style"], as_index=False).agg(
        laps=("elapsed_s", "size"),
        best_elapsed_s=("elapsed_s", "min"),
        first_date=("ride_date", "min"),
        last_date=("ride_date", "max"),
    )
    rows["share_pct"] = (100 * rows.laps / rows.groupby("rider").laps.transform("sum")).round(1)
    rows = rows.sort_values(["laps", "last_date", "cluster"], ascending=[False, False, True])
    return rows.assign(is_usual=~rows.rider.duplicated())


def _account(model: StyleModel, laps: pd.DataFrame, ranking: pd.DataFrame) -> dict[str, object]:
    best = ranking["style"][ranking["rank"].idxmin()]
    styles = "one style" if len(ranking) == 1 else f"{len(ranking)} styles"
    summary = f"{len(laps):,} laps fall into {styles}. The best ranked is “{best}”."
    if laps.is_placed.sum() > len(model.clusters):
        summary += " Most came after the styles were fitted: `paceline laps --refit` starts afresh."
    return {
        "summary": summary,
        "fitted_laps": len(model.clusters),
        "clusters": len(ranking),
        "words": len(model.words),
        "verdict": verdict(model.figures, len(model.clusters)),
        **model.figures,
    }
