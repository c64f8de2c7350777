"""The few steps that wait, once for each kind of httpx client. All else is written once."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import anyio
import httpx

from .uploads import FilePath


@dataclass
class BlockingTransport:
    """Its coroutines block and never suspend, so they need no event loop."""

    http: httpx.Client

    @asynccontextmanager
    async def open(self, arguments: dict[str, Any]) -> AsyncIterator[httpx.Response]:
        with self.http.stream(**arguments) as response:
            yield response

    async def read(self, response: httpx.Response) -> None:
        response.read()

    async def chunks(self, response: httpx.Response) -> AsyncIterator[bytes]:
        for chunk in response.iter_bytes():
            yield chunk

    async def save(self, response: httpx.Response, path: FilePath) -> None:
        with open(path, "wb") as file:
            file.writelines(response.iter_bytes())

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


@dataclass
class AsyncTransport:
    http: httpx.AsyncClient

    @asynccontextmanager
    async def open(self, arguments: dict[str, Any]) -> AsyncIterator[httpx.Response]:
        async with self.http.stream(**arguments) as response:
            yield response

    async def read(self, response: httpx.Response) -> None:
        await response.aread()

    def chunks(self, response: httpx.Response) -> AsyncIterator[bytes]:
        return response.aiter_bytes()

    async def save(self, response: httpx.Response, path: FilePath) -> None:
        async with await anyio.open_file(path, "wb") as file:
            async for chunk in response.aiter_bytes():
                await file.write(chunk)

    async def sleep(self, seconds: float) -> None:
        await anyio.sleep(seconds)
