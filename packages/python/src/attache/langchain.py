"""A LangChain document loader. It needs the extra: `attache-client[langchain]`."""

import os
from collections.abc import Iterable, Iterator
from typing import Unpack

from langchain_core.document_loaders import BaseLoader
from langchain_core.documents import Document

from .client import Attache
from .types import ParseFields
from .uploads import FilePath, find_files


class AttacheLoader(BaseLoader):
    """Gives a Document for each chunk of each file, folder or URL, with its location as metadata.

    The metadata is flat, as vector stores need it: headings and warning codes are joined.
    """

    def __init__(
        self,
        files: FilePath | Iterable[FilePath],
        *,
        chunk_tokens: int = 512,
        client: Attache | None = None,
        **fields: Unpack[ParseFields],
    ) -> None:
        self._files = [files] if isinstance(files, str | os.PathLike) else list(files)
        self._chunk_tokens = chunk_tokens
        self._client = client or Attache()
        self._fields = fields

    def lazy_load(self) -> Iterator[Document]:
        for given in self._files:
            for file in (
                [path for _, path in find_files(given)] if os.path.isdir(given) else [given]
            ):
                yield from self._load_file(os.fspath(file))

    def _load_file(self, file: str) -> Iterator[Document]:
        parsed = self._client.chunk(file, self._chunk_tokens, **self._fields)
        # A URL's query may hold a signature.
        source = file.partition("?")[0] if "://" in file else file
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
