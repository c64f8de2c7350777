from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, cast

import httpx

from .errors import AttacheError, response_error
from .exchange import Call, Endpoint, LineReader, Result, Retries, is_from_attache, read_json
from .transports import AsyncTransport, BlockingTransport
from .uploads import FilePath


@dataclass
class Session:
    """Makes calls, and repeats them, for the blocking client and the async one."""

    endpoint: Endpoint
    transport: BlockingTransport | AsyncTransport

    @asynccontextmanager
    async def _open(self, call: Call[Any]) -> AsyncIterator[httpx.Response]:
        async with self.transport.open(self.endpoint.arguments(call)) as response:
            if not is_from_attache(response):
                await self.transport.read(response)
                raise response_error(response)
            yield response

    async def send(
        self, call: Call[Result], retries: Retries | None = None, save_to: FilePath | None = None
    ) -> Result:
        retries = retries or Retries(call, self.endpoint.max_retries)
        while True:
            try:
                async with self._open(call) as response:
                    if save_to is None:
                        await self.transport.read(response)
                        return cast(Result, read_json(response))
                    await self.transport.save(response, save_to)
                break
            except (AttacheError, httpx.TransportError) as error:
                if retries.is_done(error):
                    break
                await self.transport.sleep(retries.delay_after(error))
        return cast(Result, None)

    async def read_lines(self, call: Call[Result]) -> AsyncGenerator[Result, None]:
        retries, reader = Retries(call, self.endpoint.max_retries), LineReader()
        while True:
            try:
                async with self._open(call) as response:
                    async for chunk in self.transport.chunks(response):
                        for line in reader.feed(chunk):
                            retries.reset()
                            yield line
                reader.finish()
                return
            except (AttacheError, httpx.TransportError) as error:
                reader.restart()
                await self.transport.sleep(retries.delay_after(error))
