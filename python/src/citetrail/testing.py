"""An assertion for pytest and unittest."""

from typing import Unpack

from ._options import VerifyOptions
from ._report import Report
from ._verifier import default_verifier


def assert_cited(
    request: object,
    response: object = None,
    *,
    allow_review: bool = False,
    **options: Unpack[VerifyOptions],
) -> Report:
    """Fails unless every factual sentence is cited, in place and supported. Takes a call, or a Report.

    With `allow_review`, only an error fails.
    """
    __tracebackhide__ = True
    if isinstance(request, Report):
        if response is not None or options:
            raise TypeError("A Report is already checked. Give the response and the options to verify().")
        report = request
    else:
        report = default_verifier.verify(request, response, **options)
    if report.ok if allow_review else report.outcome == "passed":
        return report
    raise AssertionError(f"Expected the answer to be cited.\n\n{report.render('text')}")
