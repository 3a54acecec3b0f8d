"""What a fit leaves behind, and its file: plain arrays and JSON, without pickle."""

import io
import json
from dataclasses import dataclass, fields, replace
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

FORMAT = 4
"""Raise it when a change to the method makes kept models unusable."""
WEIGHT_PREFIX = "weight."
OF_EACH_LAP = ("lap_digests", "histograms", "residuals", "clusters", "map_positions")


@dataclass(frozen=True)
class StyleModel:
    basis: str
    """A digest of the route, channels and settings. The model applies while they stay the same."""
    channel_means: Array
    channel_deviations: Array
    weights: dict[str, Array]
    words: Array
    lap_digests: Array
    histograms: Array
    residuals: Array
    clusters: Array
    map_positions: Array
    # Of the laps that were placed since, so that each is encoded once:
    placed_digests: Array
    placed_histograms: Array
    placed_residuals: Array
    # How the fit went:
    figures: dict[str, float | None]
    sweep: list[dict[str, float]]

    def with_only(self, digests: Array) -> "StyleModel | None":
        """Without the laps that are gone or corrected. None if too few are left to stand for it."""
        stays = np.isin(self.lap_digests, digests)
        if stays.mean() < 0.5 or stays.sum() < 2 * (self.clusters.max() + 1):
            return None
        return replace(self, **{name: getattr(self, name)[stays] for name in OF_EACH_LAP})

    def to_bytes(self) -> bytes:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        arrays = {WEIGHT_PREFIX + name: value for name, value in values.pop("weights").items()}
        arrays |= {name: value for name, value in values.items() if isinstance(value, np.ndarray)}
        notes = {name: value for name, value in values.items() if name not in arrays}
        np.savez(file := io.BytesIO(), notes=json.dumps(notes, sort_keys=True), **arrays)
        return file.getvalue()

    @classmethod
    def load(cls, file: bytes, basis: str) -> "StyleModel | None":
        """None when the file is empty, damaged or fitted on another basis."""
        try:
            arrays = dict(np.load(io.BytesIO(file), allow_pickle=False))
            notes = json.loads(arrays.pop("notes").item())
        except (BadZipFile, EOFError, ValueError, KeyError):
            return None
        if notes["basis"] != basis:
            return None
        weights = {
            name.removeprefix(WEIGHT_PREFIX): arrays.pop(name)
            for name in list(arrays)
            if name.startswith(WEIGHT_PREFIX)
        }
        return cls(weights=weights, **arrays, **notes)
