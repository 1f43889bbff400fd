"""Reading the Parquet files and the side file. Every fault is reported with its file and row."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from preceptor.core.errors import InputError
from preceptor.files.extras import check_installed, require
from preceptor.files.limits import within_memory
from preceptor.files.validation import refusal
from preceptor.suites.medcta.rows import BadRow, Row, read_row

NEEDED = ("id", "question", "gt_answer_json")

MAX_ROW_GROUP = 2 * 2**30


def read_rows(path: Path, *, images_needed: bool) -> list[Row]:
    check_installed("imaging", "pyarrow", "PIL")
    rows: dict[str, Row] = {}
    problems = []
    for file in _files(path):
        folders = list(dict.fromkeys([file.parent, folder_of(path)]))
        with within_memory(file):
            for number, cells in enumerate(_cells(file), 1):
                try:
                    row = read_row(cells, folders, image_needed=images_needed)
                    if rows.setdefault(row.id, row) is not row:
                        raise BadRow("an earlier row has the same id")
                except BadRow as error:
                    problems.append(f"{file}, row {number} (id {cells['id']!r:.40}): {error}.")
    if problems or not rows:
        raise refusal(problems or [f"{path}: holds no row."])
    return list(rows.values())


def folder_of(path: Path) -> Path:
    return path if path.is_dir() else path.parent


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise InputError(f"{path}: there is no such file or folder. Give MedCTA's Parquet file, or its folder.")
    if not path.is_dir():
        return [path]
    found = sorted(path.rglob("*.parquet"))
    files = [file for file in found if not any(part.startswith(".") for part in file.relative_to(path).parts)]
    if not files:
        raise InputError(f"{path}: holds no .parquet file.")
    return files


def _cells(file: Path) -> Iterator[dict[str, Any]]:
    arrow, parquet = require("imaging", "pyarrow"), require("imaging", "pyarrow.parquet")
    try:
        with file.open("rb") as opened:
            if opened.read(23) == b"version https://git-lfs":
                raise InputError(f"{file} is a Git LFS pointer, and not the data. Run `git lfs pull` there.")
            table = parquet.ParquetFile(opened)
            columns = table.schema_arrow.names
            if missing := [name for name in NEEDED if name not in columns]:
                raise InputError(
                    f"{file} is not in MedCTA's layout: it lacks the column {', '.join(missing)}. "
                    f"It has: {', '.join(columns)}."
                )
            groups = map(table.metadata.row_group, range(table.num_row_groups))
            if any(group.total_byte_size > MAX_ROW_GROUP for group in groups):
                raise InputError(f"{file}: a row group unpacks to more than {MAX_ROW_GROUP // 2**20} MB.")
            for batch in table.iter_batches(batch_size=16, use_threads=False):
                yield from batch.to_pylist()
    except MemoryError:  # Arrow's own is also an ArrowException.
        raise
    except (OSError, UnicodeError, arrow.ArrowException) as error:
        raise InputError(f"{file} cannot be read as Parquet: {error}") from error
