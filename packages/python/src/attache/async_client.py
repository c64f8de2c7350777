from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any, Concatenate, ParamSpec, Self, cast

import anyio
import httpx

from . import calls
from .errors import AttacheError, response_error
from .exchange import (
    POLL_SECONDS,
    TIMEOUT,
    Call,
    Endpoint,
    LineReader,
    Result,
    Retries,
    described,
    has_ended,
    is_from_attache,
    read_json,
)
from .types import Batch, CollectFile, ExportFile
from .uploads import FilePath

Arguments = ParamSpec("Arguments")


class _Caller:
    def __init__(self, endpoint: Endpoint, http: httpx.AsyncClient) -> None:
        self._endpoint = endpoint
        self._http = http

    @asynccontextmanager
    async def _open(self, call: Call[Any]) -> AsyncIterator[httpx.Response]:
        async with self._http.stream(**self._endpoint.arguments(call)) as response:
            if not is_from_attache(response):
                await response.aread()
                raise response_error(response)
            yield response

    async def _send(
        self, call: Call[Result], retries: Retries | None = None, save_to: FilePath | None = None
    ) -> Result:
        retries = retries or Retries(call, self._endpoint.max_retries)
        while True:
            try:
                async with self._open(call) as response:
                    if save_to is None:
                        await response.aread()
                        return cast(Result, read_json(response))
                    async with await anyio.open_file(save_to, "wb") as file:
                        async for chunk in response.aiter_bytes():
                            await file.write(chunk)
                break
            except (AttacheError, httpx.TransportError) as error:
                if retries.is_done(error):
                    break
                await anyio.sleep(retries.delay_after(error))
        return cast(Result, None)

    async def _read_lines(self, call: Call[Result]) -> AsyncIterator[Result]:
        retries, reader = Retries(call, self._endpoint.max_retries), LineReader()
        while True:
            try:
                async with self._open(call) as response:
                    async for chunk in response.aiter_bytes():
                        for line in reader.feed(chunk):
                            retries.reset()
                            yield line
                reader.finish()
                return
            except (AttacheError, httpx.TransportError) as error:
                reader.restart()
                await anyio.sleep(retries.delay_after(error))


def _method(
    build: Callable[Arguments, Call[Result]],
) -> Callable[Concatenate[_Caller, Arguments], Coroutine[Any, Any, Result]]:
    async def method(self: _Caller, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        return await self._send(build(*args, **kwargs))

    return described(method, build)


def _lines_method(
    build: Callable[Arguments, Call[Result]],
) -> Callable[Concatenate[_Caller, Arguments], AsyncIterator[Result]]:
    def method(
        self: _Caller, /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> AsyncIterator[Result]:
        return self._read_lines(build(*args, **kwargs))

    return described(method, build)


class AsyncBatches(_Caller):
    """The routes under `/v1/batches`."""

    submit = _method(calls.submit)
    ask = _method(calls.ask)
    get = _method(calls.get)
    list = _method(calls.list_batches)
    results = _lines_method(calls.results)
    export = _method(calls.export)
    estimate = _method(calls.estimate)
    run = _method(calls.run)
    answers = _lines_method(calls.answers)
    questions = _method(calls.questions)
    review = _method(calls.review)
    remove_review = _method(calls.remove_review)
    sent_calls = _method(calls.sent_calls)
    cancel = _method(calls.cancel)
    retry = _method(calls.retry)
    delete = _method(calls.delete)

    async def wait(
        self,
        batch_id: str,
        *,
        on_progress: Callable[[Batch], object] | None = None,
        reconnect_seconds: float = 300,
    ) -> Batch:
        """Returns when the batch has ended, and any run of it. Outlasts a restart of the server."""
        call, last = calls.get(batch_id), None
        while True:
            batch = await self._send(call, Retries(call, float("inf"), reconnect_seconds))
            if on_progress and batch != last:
                on_progress(batch)
            if has_ended(batch):
                return batch
            last = batch
            await anyio.sleep(POLL_SECONDS)

    async def download(self, file: ExportFile | CollectFile, path: FilePath) -> None:
        """Saves a file that `export` listed."""
        await self._send(calls.export_file(file), save_to=path)

    async def save_table(self, batch_id: str, path: FilePath) -> None:
        """Saves the answers so far as a workbook, or as CSV if the path ends in `.csv`."""
        await self._send(calls.table(batch_id, path), save_to=path)

    async def save_original(self, batch_id: str, index: int, path: FilePath) -> None:
        """Saves the file at this index of `questions`, for a batch with `keep_files`."""
        await self._send(calls.original(batch_id, index), save_to=path)

    async def save_page(self, batch_id: str, index: int, number: int, path: FilePath) -> None:
        """Saves a page of that file as a JPEG, if it is a PDF or a scan. Pages count from 1."""
        await self._send(calls.page(batch_id, index, number), save_to=path)


class AsyncAttache(_Caller):
    """`Attache` for asyncio and Trio: await its methods, and read its lines with `async for`."""

    def __init__(
        self,
        url: str | None = None,
        *,
        api_key: str | None = None,
        max_retries: int = 4,
        http: httpx.AsyncClient | None = None,
    ) -> None:
        super().__init__(
            Endpoint(url, api_key, max_retries), http or httpx.AsyncClient(timeout=TIMEOUT)
        )
        self.batches = AsyncBatches(self._endpoint, self._http)

    parse = _method(calls.parse)
    chunk = _method(calls.chunk)
    prepare = _method(calls.prepare)
    read_questions = _method(calls.read_questions)

    async def aclose(self) -> None:
        await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()
