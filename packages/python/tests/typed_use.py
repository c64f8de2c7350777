"""Checked by mypy, never run: each form of the client has its own types."""

from collections.abc import AsyncIterator, Iterator
from typing import assert_type

from attache import AsyncAttache, Attache
from attache.types import Batch, BatchResult, ParsedFile


def blocking(attache: Attache) -> None:
    assert_type(attache.parse("a.pdf", pages="1"), ParsedFile)
    assert_type(attache.batches.wait(batch_id="b1", reconnect_seconds=5), Batch)
    assert_type(attache.batches.results("b1"), Iterator[BatchResult])
    attache.parse("a.pdf", page="1")  # type: ignore[call-arg]


async def awaiting(attache: AsyncAttache) -> None:
    assert_type(await attache.parse("a.pdf", pages="1"), ParsedFile)
    assert_type(await attache.batches.wait("b1"), Batch)
    assert_type(attache.batches.results("b1"), AsyncIterator[BatchResult])
    await attache.batches.get(1)  # type: ignore[arg-type]
