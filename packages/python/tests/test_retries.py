import asyncio

import httpx
import pytest

from attache import Attache, AttacheConnectionError, OverloadedError, ServerError


def refusal(status, code, **headers):
    error = {"code": code, "message": "No.", "param": None, "request_id": "r1"}
    return httpx.Response(status, json={"error": error}, headers=headers)


@pytest.fixture
def scripted(monkeypatch):
    """A client whose server gives these answers in turn, with its requests and its pauses."""

    def start(*answers):
        requests, pauses = [], []
        monkeypatch.setattr("time.sleep", pauses.append)

        def answer(request):
            requests.append(request)
            given = answers[min(len(requests), len(answers)) - 1]
            if isinstance(given, Exception):
                raise given
            return given

        return Attache(http=httpx.Client(transport=httpx.MockTransport(answer))), requests, pauses

    return start


def test_sends_a_batch_again_whole_under_the_same_key(scripted):
    busy = refusal(429, "overloaded", **{"Retry-After": "3"})
    attache, requests, pauses = scripted(busy, httpx.ReadError(""), httpx.Response(202, json={}))
    attache.batches.submit(iter([{"custom_id": "only-once"}]), {"a": __file__})
    assert len({each.headers["Idempotency-Key"] for each in requests}) == 1
    assert [each.content.count(b'{"custom_id": "only-once"}\n') for each in requests] == [1, 1, 1]
    assert len({len(each.content) for each in requests}) == 1
    assert 3 < pauses[0] < 4


@pytest.mark.parametrize(
    ("answer", "error", "attempts"),
    [
        (httpx.ConnectError("refused"), AttacheConnectionError, 5),
        (httpx.Response(502, html="<h1>Bad gateway</h1>"), ServerError, 5),
        (httpx.Response(200, html="<h1>Sign in</h1>"), ServerError, 1),
        (refusal(504, "timeout"), ServerError, 1),
        (refusal(429, "overloaded", **{"Retry-After": "600"}), OverloadedError, 1),
    ],
)
def test_gives_up(scripted, answer, error, attempts):
    attache, requests, _ = scripted(answer)
    with pytest.raises(error):
        attache.batches.list()
    assert len(requests) == attempts


def test_minds_a_call_that_may_have_arrived(scripted):
    attache, requests, _ = scripted(httpx.ReadError(""))
    with pytest.raises(AttacheConnectionError):
        attache.batches.retry("b1")
    assert len(requests) == 1
    attache, _, _ = scripted(httpx.ReadError(""), refusal(404, "not_found"))
    assert attache.batches.delete("b1") is None


def test_gives_each_result_once_across_a_broken_connection(scripted):
    lines = '{"custom_id":"a\u2028"}\n{"custom_id":"b"}\n'.encode()
    attache, _, _ = scripted(*(httpx.Response(200, content=part) for part in (lines[:-5], lines)))
    assert [each["custom_id"] for each in attache.batches.results("b1")] == ["a\u2028", "b"]


def test_waits_through_a_restart(scripted):
    states = [httpx.Response(200, json={"status": each}) for each in ("processing", "completed")]
    attache, _, _ = scripted(states[0], *[httpx.ConnectError("")] * 20, states[1])
    assert attache.batches.wait("b1") == {"status": "completed"}


def test_blocks_within_an_event_loop_and_outlasts_it(scripted):
    attache, _, _ = scripted(httpx.Response(200, content=b'{"custom_id":"a"}\n{"custom_id":"b"}\n'))
    results = attache.batches.results("b1")

    async def first():
        return next(results)

    assert [asyncio.run(first()), *results] == [{"custom_id": "a"}, {"custom_id": "b"}]


def test_closes_an_answer_that_is_not_read_to_its_end(scripted):
    response = httpx.Response(200, content=iter([b'{"custom_id":"a"}\n', b'{"custom_id":"b"}\n']))
    attache, _, _ = scripted(response)
    assert next(attache.batches.results("b1")) == {"custom_id": "a"}
    assert response.is_closed
