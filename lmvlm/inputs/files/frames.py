"""Read data frames and Parquet files as rows of plain Python values."""

import io
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from lmvlm.errors import InputError
from lmvlm.inputs.files.columns import refuse_repeats


def is_frame(value: object) -> bool:
    # Asked of the class, as a lazy frame would compute its columns.
    return hasattr(type(value), "columns")


def frame_rows(frame: Any) -> Iterator[dict[str, Any]]:
    """Give the rows of a pandas or polars frame, or an Arrow table."""
    if hasattr(type(frame), "to_pylist"):
        rows = frame.to_pylist()
    elif hasattr(type(frame), "lazy"):
        rows = frame.lazy().collect().iter_rows(named=True)
    elif hasattr(type(frame), "notna"):
        if any(frame.index.names) and not set(frame.index.names) & set(frame.columns):
            frame = frame.reset_index()
        refuse_repeats(frame.columns, "the data frame")
        rows = frame.astype(object).where(frame.notna(), None).to_dict("records")
    else:
        raise InputError(f"cannot read a {type(frame).__name__}; pass a pandas or polars frame")
    return map(plain, rows)


def parquet_rows(data: bytes, name: str) -> Iterator[dict[str, Any]]:
    try:
        from pyarrow import ArrowException, parquet
    except ImportError:
        raise InputError(
            f"{name} is a Parquet file, which needs the extra lmvlm[parquet]: pip install pyarrow"
        ) from None
    try:
        file = parquet.ParquetFile(io.BytesIO(data))
        refuse_repeats(file.schema_arrow.names, name)
        for batch in file.iter_batches(batch_size=1000):
            yield from map(plain, batch.to_pylist())
    except (ArrowException, OSError, ValueError) as error:
        raise InputError(f"{name} is a damaged Parquet file ({error})") from None


def plain(cell: Any) -> Any:
    """Replace arrays, generators and other collections with lists and dicts, at any depth."""
    if is_frame(cell):
        return list(frame_rows(cell))
    if hasattr(cell, "tolist"):  # NumPy's arrays and numbers.
        cell = cell.tolist()
    if isinstance(cell, Mapping):
        return {str(name): plain(value) for name, value in cell.items()}
    if isinstance(cell, bytes):
        try:
            return cell.decode()
        except UnicodeDecodeError:  # An image, say, which results.jsonl cannot hold.
            return f"<{len(cell):,} bytes>"
    if isinstance(cell, set | frozenset):  # Its order would change from run to run.
        cell = sorted(cell, key=str)
    if isinstance(cell, Iterator | Collection) and not isinstance(cell, str):
        return [plain(part) for part in cell]
    return cell
