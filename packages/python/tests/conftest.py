"""A real server, built with `npm run build`, and a stand-in for the model behind it."""

import json
import os
import socket
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest

from attache import Attache

CHECKOUT = Path(__file__).parents[3]
EXAMPLES = CHECKOUT / "examples"
KEY = "a-key-for-the-python-tests"
REPLY = json.dumps({"q1": {"quotes": ["The fee is 40 euros."], "answer": "40 euros"}})


class StandInModel(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer({"object": "list", "data": [{"id": "small", "max_model_len": 8192}]})

    def do_POST(self):
        self.server.bodies.append(self.rfile.read(int(self.headers["Content-Length"])))
        message = {"role": "assistant", "content": REPLY}
        choices = [{"index": 0, "finish_reason": "stop", "message": message}]
        usage = {"prompt_tokens": 9, "completion_tokens": 3, "total_tokens": 12}
        fields = {"id": "1", "object": "chat.completion", "created": 1, "model": "small"}
        self.answer({**fields, "choices": choices, "usage": usage})

    def answer(self, body):
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def model():
    with ThreadingHTTPServer(("127.0.0.1", 0), StandInModel) as server:
        server.bodies = []
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@contextmanager
def serving(folder, **settings):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = {"PATH": os.environ["PATH"], "ATTACHE_PORT": str(port), **settings}
    command = ["node", CHECKOUT / "dist/cli.js", "serve"]
    url = f"http://127.0.0.1:{port}"
    with (
        open(folder / "server.log", "w") as log,
        subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log) as server,
    ):
        try:
            while True:
                assert server.poll() is None, (folder / "server.log").read_text()
                with suppress(httpx.TransportError):
                    if httpx.get(f"{url}/readyz").is_success:
                        break
                time.sleep(0.1)
            yield url
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def url(tmp_path_factory, model):
    folder = tmp_path_factory.mktemp("server")
    with serving(folder, ATTACHE_API_KEYS=KEY, ATTACHE_UPSTREAM_URL=model.url) as url:
        yield url


@pytest.fixture
def attache(url):
    with Attache(url, api_key=KEY) as client:
        yield client


def chat_about(file_url, **fields):
    content = [{"type": "file", "file": {"file_url": file_url}}, {"type": "text", "text": "Why?"}]
    return {"model": "small", "messages": [{"role": "user", "content": content}], **fields}
