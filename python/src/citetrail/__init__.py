"""Check Claude's citations. The checks run in Node: in a child process, or in a service."""

from ._background import flush
from ._error import CitetrailError
from ._report import Report
from ._span import Span
from ._verifier import Verifier, default_verifier
from ._watch import watch
from .types import CheckedCitation, Claim, Finding, Passage

verify = default_verifier.verify
averify = default_verifier.averify
lint = default_verifier.lint
alint = default_verifier.alint

__all__ = [
    "CheckedCitation",
    "CitetrailError",
    "Claim",
    "Finding",
    "Passage",
    "Report",
    "Span",
    "Verifier",
    "alint",
    "averify",
    "flush",
    "lint",
    "verify",
    "watch",
]
