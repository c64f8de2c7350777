from typing import Self

import httpx

from . import calls
from .batches import AsyncBatches, Batches
from .exchange import TIMEOUT, Endpoint
from .methods import Awaiting, Blocking, sending
from .session import Session
from .transports import AsyncTransport, BlockingTransport


class _FileMethods:
    parse = sending(calls.parse)
    chunk = sending(calls.chunk)
    prepare = sending(calls.prepare)
    read_questions = sending(calls.read_questions)


class Attache(_FileMethods, Blocking):
    """Calls an Attache server. `url` and `api_key` default to ATTACHE_URL and ATTACHE_API_KEY.

    >>> with Attache("http://127.0.0.1:8080") as attache:
    ...     text = attache.parse("contract.docx")["text"]
    """

    def __init__(
        self,
        url: str | None = None,
        *,
        api_key: str | None = None,
        max_retries: int = 4,
        http: httpx.Client | None = None,
    ) -> None:
        self._http = http or httpx.Client(timeout=TIMEOUT)
        super().__init__(
            Session(Endpoint(url, api_key, max_retries), BlockingTransport(self._http))
        )
        self.batches = Batches(self._session)

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncAttache(_FileMethods, Awaiting):
    """`Attache` for asyncio and Trio: await its methods, and read its lines with `async for`."""

    def __init__(
        self,
        url: str | None = None,
        *,
        api_key: str | None = None,
        max_retries: int = 4,
        http: httpx.AsyncClient | None = None,
    ) -> None:
        self._http = http or httpx.AsyncClient(timeout=TIMEOUT)
        super().__init__(Session(Endpoint(url, api_key, max_retries), AsyncTransport(self._http)))
        self.batches = AsyncBatches(self._session)

    async def aclose(self) -> None:
        await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()
