import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]

# Before any library is imported: no real key, no telemetry, and no table fetched at start-up.
for name in list(os.environ):
    if name.startswith(("ANTHROPIC_", "LANGSMITH_", "LANGCHAIN_", "LITELLM_", "OTEL_", "CITETRAIL_")):
        del os.environ[name]
os.environ.update(
    ANTHROPIC_API_KEY="dummy-key",
    ANTHROPIC_BASE_URL="http://127.0.0.1:9",
    ANTHROPIC_CONFIG_DIR=tempfile.gettempdir(),
    CITETRAIL_READER="off",
    LANGSMITH_TRACING="false",
    LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS="True",
    LITELLM_LOCAL_MODEL_COST_MAP="True",
    LITELLM_MODE="PRODUCTION",
    NO_PROXY="127.0.0.1",
    no_proxy="127.0.0.1",
)

strays = []


def loopback_only(event, args):
    if event == "socket.getaddrinfo":
        host = args[0]
    elif event == "socket.connect" and isinstance(args[1], tuple):
        host = args[1][0]
    else:
        return
    if host not in ("127.0.0.1", b"127.0.0.1"):
        strays.append(host)
        raise OSError(f"Tests stay on loopback: {host}")


sys.addaudithook(loopback_only)


@pytest.fixture(autouse=True)
def _nothing_left_the_machine():
    yield
    assert not strays


@pytest.fixture
def start():
    """Starts a program for the length of a test, and gives the URL that it prints."""
    with ExitStack() as stack:

        def start(*command, **env):
            options = {"stdout": subprocess.PIPE, "text": True, "env": os.environ | env, "cwd": CHECKOUT}
            process = stack.enter_context(subprocess.Popen(command, **options))
            stack.callback(process.kill)
            return process.stdout.readline().split()[-1]

        yield start


@pytest.fixture
def simulate(start, monkeypatch):
    """Starts the simulator, and points every client at it."""

    def simulate(**options):
        script = f"""
            import {{ startSimulator }} from './dist/testing.js';
            console.log((await startSimulator({json.dumps(options)})).url);
        """
        url = start("node", "--input-type=module", "--eval", script)
        monkeypatch.setenv("ANTHROPIC_BASE_URL", url)
        monkeypatch.setenv("ANTHROPIC_API_BASE", url)
        return url

    return simulate
