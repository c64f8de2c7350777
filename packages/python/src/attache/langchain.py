"""A LangChain document loader. It needs the extra: `attache-client[langchain]`."""

import logging
import os
from collections.abc import Iterable, Iterator
from typing import Unpack

from langchain_core.document_loaders import BaseLoader
from langchain_core.documents import Document

from .client import Attache
from .errors import AttacheError, FileError
from .types import ParseFields
from .uploads import FilePath, find_files

_log = logging.getLogger(__name__)


def _concerns_one_file(error: AttacheError | OSError) -> bool:
    """Not a wrong key or option, or a server that is down: those would fail every file."""
    if isinstance(error, FileError | OSError):
        return True
    return error.code in ("too_large", "url_not_allowed", "timeout")


class AttacheLoader(BaseLoader):
    """Gives a Document for each chunk of each file, folder or URL, with its location as metadata.

    The metadata is flat, as vector stores need it: headings and warning codes are joined.

    With `continue_on_failure`, a file that cannot be read is logged and passed over. `failures`
    then has the error of each such file in the latest load, by its source.
    """

    def __init__(
        self,
        files: FilePath | Iterable[FilePath],
        *,
        chunk_tokens: int = 512,
        client: Attache | None = None,
        continue_on_failure: bool = False,
        **fields: Unpack[ParseFields],
    ) -> None:
        self._files = [files] if isinstance(files, str | os.PathLike) else list(files)
        self._chunk_tokens = chunk_tokens
        self._client = client or Attache()
        self._continue_on_failure = continue_on_failure
        self._fields = fields
        self.failures: dict[str, AttacheError | OSError] = {}

    def lazy_load(self) -> Iterator[Document]:
        self.failures = {}
        for given in self._files:
            for file in (
                [path for _, path in find_files(given)] if os.path.isdir(given) else [given]
            ):
                yield from self._load_file(os.fspath(file))

    def _load_file(self, file: str) -> Iterator[Document]:
        # A URL's query may hold a signature.
        source = file.partition("?")[0] if "://" in file else file
        try:
            parsed = self._client.chunk(file, self._chunk_tokens, **self._fields)
        except (AttacheError, OSError) as error:
            if not (self._continue_on_failure and _concerns_one_file(error)):
                error.add_note(f"While loading {source}")
                raise
            _log.warning("Passed over %s: %s", source, error)
            self.failures[source] = error
            return
        warnings = ", ".join(warning["code"] for warning in parsed["warnings"])
        for chunk in parsed["chunks"]:
            location = chunk["location"]
            metadata = {
                **location,
                "source": source,
                "headings": " > ".join(location.get("headings", [])),
                "warnings": warnings,
            }
            yield Document(chunk["text"], metadata=metadata)
