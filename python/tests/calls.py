"""A synthetic request with a source of each kind, and the answer that the simulator is to give."""

import base64
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"
MODEL = "claude-opus-5-5"
CITED = {"citations": {"enabled": True}}

LEASE = "😀 The flat is in 𠮷田. Rent is 900. Notice is 30 days."
TEXT = {"type": "document", "source": {"type": "text", "media_type": "text/plain", "data": LEASE}, **CITED}
RULES = [{"type": "text", "text": "Pets are barred."}]
BLOCKS = {"type": "document", "source": {"type": "content", "content": RULES}, "title": "Rules", **CITED}
FAQ = [{"type": "text", "text": "Bins go out on Monday."}]
RESULT = {"type": "search_result", "source": "kb://1", "title": "FAQ", "content": FAQ, **CITED}
PDF_DATA = base64.b64encode((EXAMPLES / "lease.pdf").read_bytes()).decode()
PDF = {
    "type": "document",
    "source": {"type": "base64", "media_type": "application/pdf", "data": PDF_DATA},
    **CITED,
}

QUOTES = ["😀 The flat is in 𠮷田.", "Rent is 900.", "Pets are barred.", "Bins go out on Monday."]
ANSWER = [part for quote in QUOTES for part in ({"text": quote, "quote": quote}, " ")][:-1]
SCRIPT = [ANSWER] * 8


def asking(*sources, question="What is the rent?"):
    content = [*sources, {"type": "text", "text": question}]
    return {"model": MODEL, "max_tokens": 1024, "messages": [{"role": "user", "content": content}]}


REQUEST = asking(TEXT, BLOCKS, RESULT)
# LiteLLM's chat completions take no search results.
DOCUMENTS = asking(TEXT, BLOCKS | {"source": {"type": "content", "content": RULES + FAQ}})


def positions(report):
    return [citation.position for citation in report.citations]


def problems(report):
    return [finding.rule for finding in report.findings if finding.severity != "note"]


def assert_whole(report):
    """Nothing was lost on the way."""
    assert (positions(report), problems(report), report.outcome) == (["exact"] * 4, [], "passed")
