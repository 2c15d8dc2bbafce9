"""Where the checks run: the child process, or a service."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from calls import EXAMPLES, TEXT, asking

from citetrail import CitetrailError, Verifier

SOUND = json.loads((EXAMPLES / "lease.json").read_bytes())


@pytest.fixture
def only_node(tmp_path, monkeypatch):
    (tmp_path / "node").symlink_to(shutil.which("node"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.chdir(tmp_path)


@pytest.mark.usefixtures("only_node")
def test_the_reader_works_with_only_node_on_the_path(tmp_path, monkeypatch):
    # The model may be cached, but not its scores.
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
    monkeypatch.setenv("HF_HOME", os.environ.get("HF_HOME", str(cache / "huggingface")))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    citation = {"type": "char_location", "cited_text": "Rent is 900.", "document_index": 0}
    citation |= {"start_char_index": 21, "end_char_index": 33}
    response = {"content": [{"type": "text", "text": "The tenant has to pay rent.", "citations": [citation]}]}
    with Verifier(reader="small") as verifier:
        assert verifier.verify(asking(TEXT), response).claims[0].decided_by == "reader"


@pytest.mark.usefixtures("only_node")
def test_the_command_comes_with_the_package():
    run = [sys.executable, "-m", "citetrail", "verify"]
    assert [subprocess.call([*run, EXAMPLES / name]) for name in ("lease.json", "faulty.json")] == [0, 1]


def test_says_plainly_when_node_is_missing_or_old(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CitetrailError, match="`node` is not on the PATH"):
        Verifier().verify(SOUND)
    (tmp_path / "node").write_text("#!/bin/sh\necho v18.20.1")
    (tmp_path / "node").chmod(0o755)
    with pytest.raises(CitetrailError, match=r"20\.19 or later.* is v18\.20\.1"):
        Verifier().verify(SOUND)


def test_keeps_one_process_and_replaces_it_when_it_dies():
    with Verifier() as verifier:
        verifier.verify(SOUND)
        child = verifier._transport
        verifier.lint(SOUND["request"])
        assert verifier._transport is child
        child._process.kill()
        child._process.wait()
        assert verifier.verify(SOUND).ok
        last = verifier._transport._process
    assert last.poll() is not None


def test_a_process_that_cannot_start_is_an_error_and_no_hang(monkeypatch):
    monkeypatch.setenv("NODE_OPTIONS", "--require=./no-such-module.js")
    with pytest.raises(CitetrailError, match="Node process stopped"):
        Verifier().verify(SOUND)


def test_a_fork_gets_a_process_of_its_own():
    with Verifier(timeout=30) as verifier:
        verifier.verify(SOUND)
        if not (pid := os.fork()):
            try:
                os._exit(0 if verifier.verify(SOUND).ok else 1)
            finally:
                os._exit(2)
        assert (os.waitpid(pid, 0)[1], verifier.verify(SOUND).ok) == (0, True)


def test_a_service_needs_no_node_here(start, monkeypatch):
    local = Verifier().verify(SOUND)
    serve = (sys.executable, "-m", "citetrail", "serve", "--api", "--port=0", "--max-body=1")
    url = start(*serve, CITETRAIL_TOKEN="test-token")
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("CITETRAIL_URL", url)
    with Verifier(token="test-token") as verifier:
        report = verifier.verify(SOUND)
        assert (report, report.render("markdown")) == (local, local.render("markdown"))
        with pytest.raises(CitetrailError, match="larger than the limit of 1 MB"):
            verifier.verify({**SOUND, "padding": "x" * 2**23})
        assert verifier.verify(SOUND).ok
    with pytest.raises(CitetrailError, match="token is missing"):
        Verifier(url).verify(SOUND)
