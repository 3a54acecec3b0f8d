"""What can be said about a route without a model."""

from ml.laps.route import CHANNEL_NAMES, CONFIGURATIONS, RouteLaps, in_words
from paceline.settings.laps import LapsSettings


def obstacle(route: RouteLaps, settings: LapsSettings) -> str | None:
    """Why the route's laps cannot be clustered in this configuration, if they cannot."""
    if "grade_pct" in _lacking(route):
        return "Neither the route nor most of its laps have heights, so this would repeat A."
    if needed := _needed(route, settings):
        return (
            f"Styles need {settings.lap_min_laps} usable laps and this route has "
            f"{len(route.laps)}: {needed} more to go."
        )
    return None


def status(route: RouteLaps, settings: LapsSettings) -> dict[str, object]:
    used = in_words([CHANNEL_NAMES[channel] for channel in route.channels.index])
    lacking = in_words([CHANNEL_NAMES[channel] for channel in _lacking(route)])
    return {
        "is_clustered": not obstacle(route, settings),
        "channels": used,
        "channels_note": f"Most laps lack {lacking}, so styles rest on {used}."
        if lacking
        else None,
        "laps": len(route.passes),
        "usable_laps": len(route.laps),
        "laps_needed": _needed(route, settings),
    }


def _lacking(route: RouteLaps) -> list[str]:
    wanted = CONFIGURATIONS[route.configuration]
    return [channel for channel in wanted if channel not in route.channels.index]


def _needed(route: RouteLaps, settings: LapsSettings) -> int:
    return max(settings.lap_min_laps - len(route.laps), 0)
