"""Each route of the server, as a function from its arguments to its request."""

import math
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, Unpack
from uuid import uuid4

from . import types
from .errors import AttacheError, NotFoundError
from .exchange import Call
from .uploads import (
    Content,
    FilePath,
    Part,
    Uploads,
    field_parts,
    file_parts,
    find_files,
    requests_part,
)

Questions = str | os.PathLike[str] | Iterable[str | types.Question]
"""A text with one a line, a list, or the `Path` of a text, JSON or CSV file or of a workbook."""


def parse(file: Content, **fields: Unpack[types.ParseFields]) -> Call[types.ParsedFile]:
    """One file's text and report. `file` is a path, an `https://` or `s3://` URL, or bytes."""
    if isinstance(file, str) and re.match(r"(https?|s3)://", file):
        return Call("POST", "/v1/parse", json={"file_url": file, **fields})
    name = "upload" if isinstance(file, bytes) else Path(file).name
    sheets = [part for sheet in fields.pop("sheets", []) for part in field_parts({"sheets": sheet})]
    parts = [*field_parts(fields), *sheets, *file_parts([(name, file)])]
    return Call("POST", "/v1/parse", parts=parts)


def chunk(
    file: Content, chunk_tokens: int, **fields: Unpack[types.ParseFields]
) -> Call[types.ParsedFile]:
    """As `parse`, with `chunks`: the text in pieces of that size, each with its location."""
    fields["options"] = {**fields.get("options", {}), "chunk_tokens": chunk_tokens}
    return parse(file, **fields)


def prepare(
    request: Mapping[str, Any], uploads: Uploads | None = None
) -> Call[types.PreparedRequest]:
    """The request that the target accepts, with each file replaced by its text."""
    if not uploads:
        return Call("POST", "/v1/prepare", json=request)
    parts = [*field_parts({"request": request}), *file_parts(uploads.items())]
    return Call("POST", "/v1/prepare", parts=parts)


def submit(
    requests: Iterable[Mapping[str, Any]],
    uploads: Uploads | None = None,
    *,
    idempotency_key: str | None = None,
    **settings: Unpack[types.BatchSettings],
) -> Call[types.Batch]:
    """A batch of `{"custom_id", "body"}`. Your own `idempotency_key` makes a rerun safe too."""
    parts = [requests_part(requests), *file_parts((uploads or {}).items())]
    options = settings.pop("options", {})
    return Call("POST", "/v1/batches", {**settings, **options}, _once(idempotency_key), parts=parts)


def _questions_parts(questions: Questions | None) -> list[Part]:
    if isinstance(questions, os.PathLike):
        return [("questions", (Path(questions).name, Path(questions).read_bytes()))]
    is_text = questions is None or isinstance(questions, str)
    return field_parts({"questions": questions if is_text else list(questions or [])})


def read_questions(questions: Questions) -> Call[types.QuestionList]:
    """The questions in a text, or in the file at a `Path`, as `ask` would read them."""
    return Call("POST", "/v1/questions", parts=_questions_parts(questions))


def ask(
    files: Uploads | FilePath | Iterable[FilePath] = (),
    questions: Questions | None = None,
    *,
    model: str | None = None,
    from_batch: str | None = None,
    idempotency_key: str | None = None,
    **settings: Unpack[types.QuestionSettings],
) -> Call[types.Batch]:
    """A batch of every question about every file, folder or ZIP. No model is called until `run`.

    With `from_batch`, it starts with that one's files, settings, answers and reviews.
    """
    fields: dict[str, object] = {"model": model, "from": from_batch, **settings}
    query = {name: fields.pop(name, None) for name in ("metadata", "webhook_url")}
    named = files.items() if isinstance(files, Mapping) else find_files(files)
    parts = [*_questions_parts(questions), *field_parts(fields), *file_parts(named)]
    return Call("POST", "/v1/batches", query, _once(idempotency_key), parts=parts)


def get(batch_id: str) -> Call[types.Batch]:
    return _on_batch("GET", batch_id)


def list_batches(*, limit: int | None = None, after: str | None = None) -> Call[types.BatchList]:
    """One page, newest first. `after` is the `last_id` of the page before."""
    return Call("GET", "/v1/batches", {"limit": limit, "after": after})


def results(
    batch_id: str,
    *,
    status: Literal["succeeded", "failed"] | None = None,
    omit: Literal["request"] | None = None,
) -> Call[types.BatchResult]:
    """The requests that have finished so far, in submitted order."""
    return _on_batch("GET", batch_id, "/results", status=status, omit=omit)


def export(
    batch_id: str, *, max_bytes: int | None = None, max_requests: int | None = None
) -> Call[types.BatchExport]:
    """Lists the provider's batch files, for a batch that has ended."""
    return _on_batch("GET", batch_id, "/export", max_bytes=max_bytes, max_requests=max_requests)


def export_file(file: types.ExportFile | types.CollectFile) -> Call[bytes]:
    # Appended to the server's URL, anything else could name another host and be sent the key.
    if not file["url"].startswith("/v1/batches/"):
        raise AttacheError("Give one of the files that `export` listed.")
    return Call("GET", file["url"])


def estimate(batch_id: str) -> Call[types.Estimate]:
    """What `run` would send and cost, for a batch that has ended."""
    return _on_batch("GET", batch_id, "/estimate")


def run(batch_id: str, *, max_cost: float | None = None) -> Call[types.Batch]:
    """Sends the batch's requests to the server's upstream. Repeating it sends nothing twice.

    `max_cost` stays with the batch until another is given. `math.inf` lifts it.
    """
    limit = {} if max_cost is None else {"max_cost": None if max_cost == math.inf else max_cost}
    return replace(_on_batch("POST", batch_id, "/run"), json=limit)


def questions(batch_id: str) -> Call[types.BatchQuestions]:
    """The questions, rows and files of a batch that `ask` made."""
    return _on_batch("GET", batch_id, "/questions")


def original(batch_id: str, index: int) -> Call[bytes]:
    return _on_batch("GET", batch_id, f"/files/{int(index)}/original")


def page(batch_id: str, index: int, number: int) -> Call[bytes]:
    return _on_batch("GET", batch_id, f"/files/{int(index)}/pages/{int(number)}")


def review(
    batch_id: str, custom_id: str, **change: Unpack[types.ReviewChange]
) -> Call[types.Answer]:
    """Confirms, corrects or annotates an answer, and gives it with its `review`."""
    return replace(_on_answer("PATCH", batch_id, custom_id), json=change)


def remove_review(batch_id: str, custom_id: str) -> Call[types.Answer]:
    """Takes a review back, and gives the answer as the model gave it."""
    return _on_answer("DELETE", batch_id, custom_id, "/review")


def sent_calls(batch_id: str, custom_id: str) -> Call[types.SentCalls]:
    """The calls that an answer came from, each with its request and its reply."""
    return _on_answer("GET", batch_id, custom_id, "/calls")


def answers(batch_id: str) -> Call[types.Answer | types.PlainAnswer]:
    """The answers so far, in submitted order."""
    return _on_batch("GET", batch_id, "/answers")


def table(batch_id: str, path: FilePath) -> Call[bytes]:
    is_csv = os.fspath(path).lower().endswith(".csv")
    return _on_batch("GET", batch_id, "/answers", format="csv" if is_csv else "xlsx")


def cancel(batch_id: str) -> Call[types.Batch]:
    return _on_batch("POST", batch_id, "/cancel")


def retry(batch_id: str) -> Call[types.Batch]:
    """A new batch of the requests that failed or were cancelled."""
    return replace(_on_batch("POST", batch_id, "/retry"), is_repeatable=False)


def delete(batch_id: str) -> Call[None]:
    return _on_batch("DELETE", batch_id)


def _once(idempotency_key: str | None) -> dict[str, str]:
    return {"Idempotency-Key": idempotency_key or uuid4().hex}


def _on_answer(method: str, batch_id: str, custom_id: str, action: str = "") -> Call[Any]:
    if not re.fullmatch(r"\w+", custom_id):
        raise NotFoundError("Give the `custom_id` of an answer.", "not_found")
    return _on_batch(method, batch_id, f"/answers/{custom_id}{action}")


def _on_batch(method: str, batch_id: str, action: str = "", **query: object) -> Call[Any]:
    # An empty or dotted id would change the route.
    if not isinstance(batch_id, str) or not re.fullmatch(r"[\w-]+", batch_id):
        raise NotFoundError("That is no batch id. Give the `id` of a batch.", "not_found")
    return Call(method, f"/v1/batches/{batch_id}{action}", query)
