import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Concatenate, ParamSpec, Self, cast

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
    def __init__(self, endpoint: Endpoint, http: httpx.Client) -> None:
        self._endpoint = endpoint
        self._http = http

    @contextmanager
    def _open(self, call: Call[Any]) -> Iterator[httpx.Response]:
        with self._http.stream(**self._endpoint.arguments(call)) as response:
            if not is_from_attache(response):
                response.read()
                raise response_error(response)
            yield response

    def _send(
        self, call: Call[Result], retries: Retries | None = None, save_to: FilePath | None = None
    ) -> Result:
        retries = retries or Retries(call, self._endpoint.max_retries)
        while True:
            try:
                with self._open(call) as response:
                    if save_to is None:
                        response.read()
                        return cast(Result, read_json(response))
                    with open(save_to, "wb") as file:
                        file.writelines(response.iter_bytes())
                break
            except (AttacheError, httpx.TransportError) as error:
                if retries.is_done(error):
                    break
                time.sleep(retries.delay_after(error))
        return cast(Result, None)

    def _read_lines(self, call: Call[Result]) -> Iterator[Result]:
        retries, reader = Retries(call, self._endpoint.max_retries), LineReader()
        while True:
            try:
                with self._open(call) as response:
                    for chunk in response.iter_bytes():
                        for line in reader.feed(chunk):
                            retries.reset()
                            yield line
                reader.finish()
                return
            except (AttacheError, httpx.TransportError) as error:
                reader.restart()
                time.sleep(retries.delay_after(error))


def _method(
    build: Callable[Arguments, Call[Result]],
) -> Callable[Concatenate[_Caller, Arguments], Result]:
    def method(self: _Caller, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        return self._send(build(*args, **kwargs))

    return described(method, build)


def _lines_method(
    build: Callable[Arguments, Call[Result]],
) -> Callable[Concatenate[_Caller, Arguments], Iterator[Result]]:
    def method(
        self: _Caller, /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Iterator[Result]:
        return self._read_lines(build(*args, **kwargs))

    return described(method, build)


class Batches(_Caller):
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

    def wait(
        self,
        batch_id: str,
        *,
        on_progress: Callable[[Batch], object] | None = None,
        reconnect_seconds: float = 300,
    ) -> Batch:
        """Returns when the batch has ended, and any run of it. Outlasts a restart of the server."""
        call, last = calls.get(batch_id), None
        while True:
            batch = self._send(call, Retries(call, float("inf"), reconnect_seconds))
            if on_progress and batch != last:
                on_progress(batch)
            if has_ended(batch):
                return batch
            last = batch
            time.sleep(POLL_SECONDS)

    def download(self, file: ExportFile | CollectFile, path: FilePath) -> None:
        """Saves a file that `export` listed."""
        self._send(calls.export_file(file), save_to=path)

    def save_table(self, batch_id: str, path: FilePath) -> None:
        """Saves the answers so far as a workbook, or as CSV if the path ends in `.csv`."""
        self._send(calls.table(batch_id, path), save_to=path)

    def save_original(self, batch_id: str, index: int, path: FilePath) -> None:
        """Saves the file at this index of `questions`, for a batch with `keep_files`."""
        self._send(calls.original(batch_id, index), save_to=path)

    def save_page(self, batch_id: str, index: int, number: int, path: FilePath) -> None:
        """Saves a page of that file as a JPEG, if it is a PDF or a scan. Pages count from 1."""
        self._send(calls.page(batch_id, index, number), save_to=path)


class Attache(_Caller):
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
        super().__init__(Endpoint(url, api_key, max_retries), http or httpx.Client(timeout=TIMEOUT))
        self.batches = Batches(self._endpoint, self._http)

    parse = _method(calls.parse)
    chunk = _method(calls.chunk)
    prepare = _method(calls.prepare)
    read_questions = _method(calls.read_questions)

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
