"""NumPy to Arrow and back. pyarrow's own conversions import pandas, in every worker."""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from paceline.ingest.recording import Floats


def to_arrow(values: NDArray[np.generic]) -> pa.Array:
    """Whatever is not finite becomes null."""
    present = np.isfinite(values)
    validity = None if present.all() else pa.py_buffer(np.packbits(present, bitorder="little"))
    buffers = [validity, pa.py_buffer(np.ascontiguousarray(values))]
    return pa.Array.from_buffers(pa.from_numpy_dtype(values.dtype), len(values), buffers)


def to_floats(column: pa.ChunkedArray) -> Floats:
    """Null becomes NaN."""
    array = column.cast(pa.float64()).combine_chunks()
    if array.null_count == len(array):
        return np.full(len(array), np.nan)
    validity, data = array.buffers()
    span = slice(array.offset, array.offset + len(array))
    values = np.frombuffer(data, np.float64, span.stop)[span]
    if not array.null_count:
        return values
    present = np.unpackbits(np.frombuffer(validity, np.uint8), bitorder="little")[span]
    return np.where(present, values, np.nan)
