"""The settings that SQL applies. Each takes the kind of value that its default has."""

from datetime import date
from typing import Annotated, Any

import yaml
from pydantic import Field, NonNegativeFloat, PositiveInt, create_model

from paceline.shipped import DBT_PROJECT


def default_thresholds() -> dict[str, Any]:
    project = (DBT_PROJECT / "dbt_project.yml").read_text(encoding="utf-8")
    return dict(yaml.safe_load(project)["vars"])


def _kind(default: Any) -> Any:
    match default:
        case None:
            return date
        case [first, *_]:
            return Annotated[list[_kind(first)], Field(min_length=1)]  # type: ignore[misc]
        case int():
            return PositiveInt
        case float():
            return NonNegativeFloat
    return str


def check_thresholds(typed: dict[str, Any]) -> dict[str, Any]:
    defaults = default_thresholds()
    fields: dict[str, Any] = {key: (_kind(defaults[key]), ...) for key in typed}
    return create_model("Thresholds", **fields).model_validate(typed).model_dump(mode="json")
