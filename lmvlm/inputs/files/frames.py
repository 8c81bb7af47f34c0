"""Data frames and Parquet files to rows of plain Python values."""

import io
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from lmvlm.errors import InputError


def is_frame(value: object) -> bool:
    # Asked of the class, as a lazy frame would compute its columns.
    return hasattr(type(value), "columns")


def frame_rows(frame: Any) -> Iterator[dict[str, Any]]:
    """Of a pandas or polars frame, or an Arrow table."""
    if hasattr(type(frame), "to_pylist"):
        rows = frame.to_pylist()
    elif hasattr(type(frame), "lazy"):
        rows = frame.lazy().collect().iter_rows(named=True)
    elif hasattr(type(frame), "notna"):
        if any(frame.index.names) and not set(frame.index.names) & set(frame.columns):
            frame = frame.reset_index()
        _check_names(frame.columns, "the data frame")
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
        _check_names(file.schema_arrow.names, name)
        for batch in file.iter_batches(batch_size=1000):
            yield from map(plain, batch.to_pylist())
    except (ArrowException, OSError, ValueError) as error:
        raise InputError(f"{name} is a damaged Parquet file ({error})") from None


def _check_names(names: Iterable[object], source: str) -> None:
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise InputError(f"{source}: two columns are named {repeated[0]!r}; rename one")


def plain(cell: Any) -> Any:
    """With lists and dicts in the place of arrays, generators and other collections."""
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
