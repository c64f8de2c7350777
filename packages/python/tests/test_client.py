import asyncio
import csv
import inspect
import json
import math
import resource

import pytest
from conftest import EXAMPLES, KEY, chat_about

from attache import (
    AsyncAttache,
    Attache,
    AuthenticationError,
    FileError,
    InvalidRequestError,
    NotFoundError,
)
from attache.langchain import AttacheLoader

NOTE = "# Terms\n\nThe fee is 40 euros."


def test_parses_a_path_or_bytes(attache):
    parsed = attache.parse(EXAMPLES / "report.pdf", pages="1")
    assert (parsed["filename"], parsed["format"]) == ("report.pdf", "pdf")
    assert parsed["text"].startswith("<!-- page 1 -->")
    table = attache.parse("a;b\n1;é\n".encode("cp1252"), filename="t.csv", encoding="cp1252")
    assert table["text"].splitlines()[-1] == "| 1 | é |"


def test_gives_chunks_with_locations(attache):
    [chunk] = attache.chunk(NOTE.encode(), 50, filename="a.md")["chunks"]
    assert (chunk["text"], chunk["location"]) == (NOTE, {"headings": ["Terms"]})


@pytest.mark.parametrize("name", ["a.txt", "Verträge 合同.txt", 'the "final" one.txt', "a/b.txt"])
def test_prepares_with_an_upload_of_any_name(attache, name):
    prepared = attache.prepare(chat_about(f"cid:{name}", target="anthropic"), {name: b"Hello."})
    assert "\nHello.\n" in prepared["request"]["messages"][0]["content"][0]["text"]


def test_raises_typed_errors(attache, url):
    with pytest.raises(FileError) as broken:
        attache.parse(b"%PDF-1.7 and no more", filename="a.pdf")
    assert (broken.value.code, broken.value.status) == ("corrupt_file", 422)
    assert broken.value.request_id
    with pytest.raises(InvalidRequestError) as invalid:
        attache.prepare({"messages": []})
    assert invalid.value.param == "messages"
    with pytest.raises(InvalidRequestError, match="ATTACHE_SOURCES"):
        attache.parse("s3://unlisted/a.pdf")
    with pytest.raises(AuthenticationError):
        Attache(url, api_key="wrong").batches.list()
    with pytest.raises(NotFoundError):
        attache.batches.get("../parse")


def test_follows_a_batch_to_its_files(attache, tmp_path):
    lines = ({"custom_id": name, "body": chat_about(f"cid:{name}")} for name in ("good", "bad"))
    uploads = {"good": "One\u2028line.".encode(), "bad": b"%PDF-1.7"}
    seen = []
    batch_id = attache.batches.submit(lines, uploads, metadata={"run": 7})["id"]
    batch = attache.batches.wait(batch_id, on_progress=seen.append)
    assert (batch, batch["metadata"]) == (seen[-1], {"run": 7})
    assert [each["status"] for each in attache.batches.results(batch_id)] == ["succeeded", "failed"]
    [file] = attache.batches.export(batch_id)["files"]
    attache.batches.download(file, tmp_path / "lines")
    assert json.loads((tmp_path / "lines").read_bytes())["custom_id"] == "good"
    assert attache.batches.retry(batch_id)["requests"]["total"] == 1
    attache.batches.delete(batch_id)
    assert batch_id not in [each["id"] for each in attache.batches.list()["data"]]


def test_asks_about_a_folder_of_more_files_than_may_be_open(attache, tmp_path):
    for name in [*(f"{number:03}.md" for number in range(80)), ".DS_Store"]:
        (tmp_path / name).write_text(NOTE)
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (64, limits[1]))
    try:
        batch_id = attache.batches.ask(tmp_path, ["What is\nthe fee?"], model="small")["id"]
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    attache.batches.wait(batch_id)
    assert attache.batches.estimate(batch_id)["requests"] == 80
    attache.batches.run(batch_id)
    assert attache.batches.wait(batch_id)["answers"]["succeeded"] == 80
    first = next(attache.batches.answers(batch_id))
    assert (first["file"], first["question"]) == ("000.md", "What is\nthe fee?")
    assert (first["status"], first["answer"]) == ("verified", "40 euros")


def test_reviews_an_answer_and_adds_a_file(attache, tmp_path):
    batches = attache.batches
    (tmp_path / "q.csv").write_text("name,question\nFee,What is the fee?\n")
    columns = attache.read_questions(tmp_path / "q.csv")["questions"]
    assert columns == [{"name": "Fee", "question": "What is the fee?"}]
    first = batches.ask({"a.md": NOTE.encode()}, columns, model="small", keep_files=True)["id"]
    batches.run(first, max_cost=math.inf)
    batches.wait(first)
    assert "40 euros" in batches.sent_calls(first, "f00001q0001")["data"][0]["reply"]
    reviewed = batches.review(first, "f00001q0001", answer="41 euros", confirmed=True)

    second = batches.wait(batches.ask(EXAMPLES / "report.pdf", from_batch=first)["id"])["id"]
    assert batches.questions(second)["files"] == ["a.md", "report.pdf"]
    assert list(batches.answers(second)) == [reviewed]
    assert batches.estimate(second)["cells"] == 1
    assert "review" not in batches.remove_review(second, "f00001q0001")
    batches.save_original(second, 0, tmp_path / "a.md")
    batches.save_page(second, 1, 1, tmp_path / "page.jpg")
    assert (tmp_path / "a.md").read_text() == NOTE
    assert (tmp_path / "page.jpg").read_bytes().startswith(b"\xff\xd8")


def test_does_the_same_without_blocking(url, tmp_path):
    async def work():
        async with AsyncAttache(url, api_key=KEY) as attache:
            assert (await attache.parse(b"Hello."))["text"] == "Hello."
            batch = await attache.batches.ask({"a.md": NOTE.encode()}, "Fee?", model="small")
            await attache.batches.run(batch["id"])
            await attache.batches.wait(batch["id"])
            await attache.batches.save_table(batch["id"], tmp_path / "answers.csv")
            return [answer["status"] async for answer in attache.batches.answers(batch["id"])]

    assert asyncio.run(work()) == ["verified"]
    with open(tmp_path / "answers.csv", encoding="utf-8-sig") as table:
        assert {"a.md", "40 euros"} <= set(list(csv.reader(table))[1])


def test_has_the_same_methods_in_both_forms():
    def methods(client):
        named = inspect.getmembers(client, inspect.ismethod)
        return {name: inspect.signature(one).parameters for name, one in named if name[0] != "_"}

    assert methods(Attache().batches) == methods(AsyncAttache().batches)
    assert list(methods(Attache())["prepare"]) == ["request", "uploads"]


def test_loads_documents_for_langchain(attache, tmp_path):
    (tmp_path / "a.md").write_text(NOTE)
    note, page, *_ = AttacheLoader([tmp_path, EXAMPLES / "report.pdf"], client=attache).load()
    assert note.page_content == NOTE
    assert note.metadata == {"source": str(tmp_path / "a.md"), "headings": "Terms", "warnings": ""}
    assert page.metadata["page"] == 1


def test_goes_on_past_unreadable_files_if_asked(attache, url, tmp_path, caplog):
    (tmp_path / "a.pdf").write_text("%PDF-1.7 and no more")
    (tmp_path / "b.md").write_text(NOTE)
    broken, missing = str(tmp_path / "a.pdf"), str(tmp_path / "missing.md")
    with pytest.raises(FileError, match=r"While loading .*a\.pdf"):
        AttacheLoader(tmp_path, client=attache).load()

    loader = AttacheLoader([missing, tmp_path], client=attache, continue_on_failure=True)
    assert [document.page_content for document in loader.load()] == [NOTE]
    assert list(loader.failures) == [missing, broken]
    assert loader.failures[broken].code == "corrupt_file"
    assert f"Passed over {broken}" in caplog.text

    with pytest.raises(AuthenticationError):
        AttacheLoader(tmp_path, client=Attache(url, api_key="no"), continue_on_failure=True).load()
