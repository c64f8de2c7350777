"""What the blocking and the async client share about one HTTP exchange. Nothing here waits."""

import json
import os
import random
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import httpx

from .errors import AttacheError, connection_error, response_error
from .types import Batch
from .uploads import Part, as_text

Result = TypeVar("Result")

DEFAULT_URL = "http://127.0.0.1:8080"
# Longer than any of the server's own time limits, which give the better message.
TIMEOUT = httpx.Timeout(900, connect=10)
POLL_SECONDS = 0.5
_LONGEST_BACKOFF_SECONDS = 5
_LONGEST_RETRY_AFTER_SECONDS = 60


@dataclass
class Call(Generic[Result]):
    """A request whose answer is a `Result`, or a line of them."""

    method: str
    path: str
    query: Mapping[str, object] = field(default_factory=dict)
    headers: Mapping[str, str] = field(default_factory=dict)
    json: object = None
    parts: list[Part] | None = None
    is_repeatable: bool = True
    """False where a call that may have arrived must not be made again."""


class Endpoint:
    """Where the server is, and how to speak to it."""

    def __init__(self, url: str | None, api_key: str | None, max_retries: int) -> None:
        url = url or os.environ.get("ATTACHE_URL") or DEFAULT_URL
        if not url.startswith(("http://", "https://")):
            raise AttacheError(f"The server's URL must look like {DEFAULT_URL}.", param="url")
        # OpenAI's clients are given the URL with /v1, so people will give it here too.
        self._url = url.rstrip("/").removesuffix("/v1")
        key = api_key or os.environ.get("ATTACHE_API_KEY")
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        self.max_retries = max_retries

    def arguments(self, call: Call[Any]) -> dict[str, Any]:
        query = {name: as_text(value) for name, value in call.query.items() if value is not None}
        return {
            "method": call.method,
            "url": self._url + call.path,
            "params": query or None,
            "headers": {**self._headers, **call.headers},
            "json": call.json,
            "files": call.parts,
        }


class Retries:
    """Paces the attempts of one operation."""

    def __init__(self, call: Call[Any], most: float, seconds: float = float("inf")) -> None:
        self._call = call
        self._most = most
        self._seconds = seconds
        self._failures = 0
        self._failing_since = 0.0
        self._may_have_arrived = False

    def reset(self) -> None:
        """After progress, earlier failures no longer count."""
        self._failures = 0

    def is_done(self, error: Exception) -> bool:
        """Whether an earlier attempt, whose answer was lost, has deleted what is now missing."""
        is_missing = isinstance(error, AttacheError) and error.code == "not_found"
        return is_missing and self._may_have_arrived and self._call.method == "DELETE"

    def delay_after(self, cause: AttacheError | httpx.TransportError) -> float:
        """The seconds until the next attempt. Raises if there should be none."""
        error = cause if isinstance(cause, AttacheError) else connection_error(cause)
        self._may_have_arrived |= error.request_id is None
        if self._failures == 0:
            self._failing_since = time.monotonic()
        if (
            error.code not in ("overloaded", "unavailable")
            or error.retry_after > _LONGEST_RETRY_AFTER_SECONDS
            or (self._may_have_arrived and not self._call.is_repeatable)
            or self._failures >= self._most
            or time.monotonic() - self._failing_since >= self._seconds
        ):
            raise error
        backoff = min(0.25 * 2.0 ** min(self._failures, 10), _LONGEST_BACKOFF_SECONDS)
        self._failures += 1
        return error.retry_after + backoff * random.uniform(0.5, 1)


class LineReader:
    """Reads NDJSON, over as many connections as it takes, and gives each `custom_id` once."""

    def __init__(self) -> None:
        self._given: set[str] = set()
        self._unfinished = bytearray()

    def restart(self) -> None:
        self._unfinished.clear()

    def feed(self, chunk: bytes) -> Iterator[Any]:
        # Not `iter_lines`, which also breaks at U+2028 within a text.
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            line = json.loads(self._unfinished + end)
            self._unfinished.clear()
            if line["custom_id"] not in self._given:
                self._given.add(line["custom_id"])
                yield line
        self._unfinished += rest

    def finish(self) -> None:
        if self._unfinished:
            raise httpx.ReadError("the answer ended within a line")


def is_from_attache(response: httpx.Response) -> bool:
    """A proxy's sign-in page is a success too."""
    return response.is_success and "html" not in response.headers.get("Content-Type", "")


def read_json(response: httpx.Response) -> Any:
    try:
        return response.json() if response.content else None
    except ValueError:
        raise response_error(response) from None


def has_ended(batch: Batch) -> bool:
    is_running = "answers" in batch and batch["answers"]["status"] == "running"
    return batch["status"] != "processing" and not is_running
