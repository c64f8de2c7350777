"""Other projects' own clients, as their packages have them, against Attache."""

import importlib.util
import json
import re
import sys
from pathlib import Path
from unittest.mock import MagicMock
from xml.etree import ElementTree

import aisuite
import pytest
from conftest import EXAMPLES, KEY, REPLY, chat_about
from tika import parser
from tika_client import HttpStatusError, TikaClient

REPORT = str(EXAMPLES / "report.pdf")
MARKUP = 'Say </div><div class="page"> & <script>go()</script> &amp;'
WITH_KEY = {"Authorization": f"Bearer {KEY}"}


@pytest.fixture
def load_from_open_webui(monkeypatch):
    """Loads one of its modules. The web application around it is not installed, and not needed."""
    package = importlib.util.find_spec("open_webui")
    assert package, "Run: pip install --no-deps open-webui"

    def load(name):
        path = Path(package.origin).parent / f"retrieval/loaders/{name}.py"
        for line in path.read_text().splitlines():
            match line.split():
                case ["from" | "import", module, *_] if module.startswith(
                    ("open_webui", "azure", "fastapi", "ftfy")
                ):
                    stand_in = MagicMock(GLOBAL_LOG_LEVEL="ERROR", REQUESTS_VERIFY=True)
                    stand_in.parse_custom_headers.return_value = {}
                    monkeypatch.setitem(sys.modules, module, stand_in)
        specification = importlib.util.spec_from_file_location(name, path)
        module = importlib.util.module_from_spec(specification)
        specification.loader.exec_module(module)
        return module

    return load


def test_aisuite_sends_what_is_prepared_for_it(attache, model):
    body = chat_about("cid:a.txt", target="aisuite", model="openai:small", max_tokens=50)
    request = attache.prepare(body, {"a.txt": b"Hello."})["request"]
    client = aisuite.Client({"openai": {"api_key": "any", "base_url": model.url}})
    assert client.chat.completions.create(**request).choices[0].message.content == REPLY
    text = '<document name="a.txt">\nHello.\n</document>\n\nWhy?'
    messages = [{"role": "user", "content": text}]
    assert json.loads(model.bodies[-1]) == {
        "model": "small",
        "messages": messages,
        "max_tokens": 50,
    }


def test_tika_reads_files_and_buffers(attache, url):
    text = attache.parse(REPORT)["text"].splitlines()[-1]
    parsed = parser.from_file(REPORT, url, headers={**WITH_KEY})
    assert text in parsed["content"]
    assert parsed["metadata"]["Content-Type"] == "application/pdf"
    assert text in parser.from_file(REPORT, url, headers={**WITH_KEY}, service="text")["content"]
    assert parser.from_buffer("Grüße", url, headers={**WITH_KEY})["content"] == "Grüße"


def test_tika_takes_no_error_for_text(url):
    parsed = parser.from_buffer(b"%PDF-1.7 and no more", url, headers={**WITH_KEY})
    assert (parsed["status"], parsed["content"]) == (422, None)


@pytest.fixture
def tika_client(url):
    with TikaClient(url.replace("://", f"://any:{KEY}@")) as client:
        yield client


def test_tika_client_reads_a_file_as_paperless_does(attache, tika_client):
    whole = attache.parse(REPORT)
    parsed = tika_client.tika.as_text.from_file(Path(REPORT), "application/pdf")
    assert (parsed.content, parsed.created) == (whole["text"], None)
    metadata = tika_client.metadata.from_file(Path(REPORT), "application/pdf")
    assert (metadata.type, metadata.parsers) == ("application/pdf", ["Attache"])
    assert (metadata.page_count, metadata.content) == (len(whole["sections"]), None)
    assert tika_client.rmeta.as_text.from_file(Path(REPORT))[0].content == whole["text"]
    with pytest.raises(HttpStatusError):
        tika_client.tika.as_text.from_buffer(b"%PDF-1.7 and no more")


@pytest.mark.parametrize(
    ("html", "text"),
    [
        # The body is sent as UTF-8, whatever the mail said.
        ('<html><head><meta charset="iso-8859-1"></head><p>Grüße</p></html>', "Grüße"),
        ('<div dir="ltr"><br></div>', ""),
    ],
)
def test_tika_client_reads_a_mail_as_paperless_does(tika_client, html, text):
    assert tika_client.tika.as_text.from_buffer(html, "text/html").content == text


def test_tika_client_gets_text_as_text_in_html(tika_client, tmp_path):
    file = tmp_path / "Verträge.txt"
    file.write_text(MARKUP)
    for parsed in [
        tika_client.tika.as_html.from_file(file),
        tika_client.tika.as_html.from_buffer(MARKUP, "text/plain"),
        *tika_client.rmeta.as_html.from_file(file),
    ]:
        assert "".join(ElementTree.fromstring(parsed.content).itertext()) == MARKUP


def test_haystack_splits_pages(attache, url, tmp_path, monkeypatch):
    # Its converter takes no key, but `requests` reads one from this file.
    (tmp_path / "netrc").write_text(f"machine 127.0.0.1 login any password {KEY}")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("HAYSTACK_TELEMETRY_ENABLED", "False")
    from haystack_integrations.components.converters.tika import TikaDocumentConverter

    (tmp_path / "a.txt").write_text(f"{MARKUP}\nOwed 500-\nPaid 20")
    (tmp_path / "broken.pdf").write_text("%PDF-1.7 and no more")
    sources = [REPORT, tmp_path / "broken.pdf", tmp_path / "a.txt"]
    report, note = TikaDocumentConverter(f"{url}/tika").run(sources)["documents"]
    pages = re.split(r"\s*<!-- page \d+ -->\n", attache.parse(REPORT)["text"])[1:]
    assert len(pages) > 1
    assert report.content.split("\f") == pages
    assert note.content == f"{MARKUP}\nOwed 500- \nPaid 20"


def test_open_webui_loads_pages(attache, url, load_from_open_webui):
    loader = load_from_open_webui("external_document").ExternalDocumentLoader
    pages = loader(REPORT, url, KEY, "application/pdf").load()
    parsed = attache.parse(REPORT)
    assert [page.metadata["page"] for page in pages] == list(range(len(parsed["sections"])))
    assert parsed["text"].endswith(pages[-1].page_content)
    assert json.loads(pages[0].metadata.get("warnings", "[]")) == parsed["warnings"]


@pytest.mark.parametrize("version", ["3", "4"])
def test_open_webui_reads_as_from_tika(attache, url, load_from_open_webui, version):
    url_with_key = url.replace("://", f"://any:{KEY}@")
    loader = load_from_open_webui("main").TikaLoader
    [document] = loader(url_with_key, REPORT, "application/pdf", server_version=version).load()
    assert document.page_content.endswith(attache.parse(REPORT)["text"].splitlines()[-1])
