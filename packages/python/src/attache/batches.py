from collections.abc import Callable

from . import calls
from .exchange import POLL_SECONDS, Retries, has_ended
from .methods import Awaiting, Blocking, Lines, Method, sending
from .session import Session
from .types import Batch, CollectFile, ExportFile
from .uploads import FilePath


async def _wait(
    session: Session,
    batch_id: str,
    *,
    on_progress: Callable[[Batch], object] | None = None,
    reconnect_seconds: float = 300,
) -> Batch:
    """Returns when the batch has ended, and any run of it. Outlasts a restart of the server."""
    call, last = calls.get(batch_id), None
    while True:
        batch = await session.send(call, Retries(call, float("inf"), reconnect_seconds))
        if on_progress and batch != last:
            on_progress(batch)
        if has_ended(batch):
            return batch
        last = batch
        await session.transport.sleep(POLL_SECONDS)


async def _download(session: Session, file: ExportFile | CollectFile, path: FilePath) -> None:
    """Saves a file that `export` listed."""
    await session.send(calls.export_file(file), save_to=path)


async def _save_table(session: Session, batch_id: str, path: FilePath) -> None:
    """Saves the answers so far as a workbook, or as CSV if the path ends in `.csv`."""
    await session.send(calls.table(batch_id, path), save_to=path)


async def _save_original(session: Session, batch_id: str, index: int, path: FilePath) -> None:
    """Saves the file at this index of `questions`, for a batch with `keep_files`."""
    await session.send(calls.original(batch_id, index), save_to=path)


async def _save_page(
    session: Session, batch_id: str, index: int, number: int, path: FilePath
) -> None:
    """Saves a page of that file as a JPEG, if it is a PDF or a scan. Pages count from 1."""
    await session.send(calls.page(batch_id, index, number), save_to=path)


class _BatchMethods:
    submit = sending(calls.submit)
    ask = sending(calls.ask)
    get = sending(calls.get)
    list = sending(calls.list_batches)
    results = Lines(calls.results)
    export = sending(calls.export)
    estimate = sending(calls.estimate)
    run = sending(calls.run)
    answers = Lines(calls.answers)
    questions = sending(calls.questions)
    review = sending(calls.review)
    remove_review = sending(calls.remove_review)
    sent_calls = sending(calls.sent_calls)
    cancel = sending(calls.cancel)
    retry = sending(calls.retry)
    delete = sending(calls.delete)
    wait = Method(_wait)
    download = Method(_download)
    save_table = Method(_save_table)
    save_original = Method(_save_original)
    save_page = Method(_save_page)


class Batches(_BatchMethods, Blocking):
    """The routes under `/v1/batches`."""


class AsyncBatches(_BatchMethods, Awaiting):
    """The routes under `/v1/batches`, to await."""
