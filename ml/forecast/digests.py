"""Tells rows apart, so that what was worked out from them can be kept."""

import hashlib

import pandas as pd


def frames_digest(*frames: pd.DataFrame) -> bytes:
    rows = b"".join(pd.util.hash_pandas_object(f, index=False).to_numpy().tobytes() for f in frames)
    return hashlib.sha256(rows).digest()
