"""Schemathesis makes requests from the OpenAPI description, and holds the answers against it."""

import os
import subprocess
import sys
from pathlib import Path

from conftest import KEY, serving

# Not that every request of the right shape succeeds: most name no real file.
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
    "ignored_auth",
    "use_after_free",
]


def test_every_answer_is_as_described(tmp_path, model):
    # Any URL that it makes up goes to the stand-in, which is no proxy and refuses it.
    proxy = model.url.removesuffix("/v1")
    settings = {"ATTACHE_UPSTREAM_URL": model.url, "ATTACHE_FETCH_PROXY": proxy}
    preload = Path(__file__).with_name("resolve-no-names.mjs").as_uri()
    settings["NODE_OPTIONS"] = f"--import={preload}"
    with serving(tmp_path, ATTACHE_API_KEYS=KEY, **settings) as url:
        command = [
            *[sys.executable, "-m", "schemathesis.cli", "run", f"{url}/openapi.json"],
            *["--header", f"Authorization: Bearer {KEY}", "--checks", ",".join(CHECKS)],
            *["--seed", "1", "--max-examples", "15", "--phases", "examples,fuzzing"],
            # A stream of events is not read to its end.
            *["--exclude-path-regex", "/events$", "--suppress-health-check", "all"],
        ]
        hooks = {"SCHEMATHESIS_HOOKS": str(Path(__file__).with_name("schemathesis_hooks.py"))}
        assert subprocess.run(command, cwd=tmp_path, env=os.environ | hooks).returncode == 0
