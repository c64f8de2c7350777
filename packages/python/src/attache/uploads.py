import io
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, cast

FilePath = str | os.PathLike[str]
Content = FilePath | bytes
Uploads = Mapping[str, Content]
"""Files by the name that `cid:NAME` gives them."""

Part = tuple[str, tuple[str | None, IO[bytes] | bytes]]


class _FileOnDemand(io.RawIOBase):
    """Open only while it is read, since a batch has more files than a process may hold open."""

    def __init__(self, path: FilePath) -> None:
        self._path = path
        self._size = os.path.getsize(path)
        self._position = 0

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = offset + (0, self._position, self._size)[whence]
        return self._position

    def read(self, size: int = -1) -> bytes:
        with open(self._path, "rb") as file:
            file.seek(self._position)
            data = file.read(size)
        self._position += len(data)
        return data


def file_parts(files: Iterable[tuple[str, Content]]) -> list[Part]:
    return [
        ("file", (name, data if isinstance(data, bytes) else cast(IO[bytes], _FileOnDemand(data))))
        for name, data in files
    ]


def as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def field_parts(fields: Mapping[str, object]) -> list[Part]:
    return [
        (name, (None, as_text(value).encode()))
        for name, value in fields.items()
        if value is not None
    ]


def requests_part(requests: Iterable[Mapping[str, Any]]) -> Part:
    """Spooled to disk, so that any number of requests can be sent, and sent again."""
    lines = TemporaryFile()  # noqa: SIM115 (it lives as long as the call)
    lines.writelines(json.dumps(request).encode() + b"\n" for request in requests)
    lines.flush()
    return ("requests", ("requests.jsonl", lines))


def find_files(paths: FilePath | Iterable[FilePath]) -> Iterator[tuple[str, Path]]:
    """Each file with its name. A folder gives its files, without hidden ones and Office's locks."""
    for path in map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths):
        if not path.is_dir():
            yield path.name, path
            continue
        for file in sorted(path.rglob("*")):
            name = file.relative_to(path)
            if file.is_file() and not any(step.startswith((".", "~$")) for step in name.parts):
                yield name.as_posix(), file
