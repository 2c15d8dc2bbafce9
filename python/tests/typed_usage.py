"""Only type-checked: a strict program can use the package with the SDK, and with no cast."""

from typing import assert_type

from anthropic import Anthropic
from anthropic.types import MessageCreateParams

import citetrail
from citetrail.types import Outcome


def use(request: MessageCreateParams) -> None:
    client = assert_type(citetrail.watch(Anthropic(), on_report=lambda report: report.ok), Anthropic)
    message = client.messages.create(model="model", max_tokens=1, messages=[])
    report = citetrail.verify(request, message, strict=True, rules={"uncited-claim": "error"})
    assert_type(report.outcome, Outcome)
    assert_type(report.claims[0].span.start, int)
    citetrail.verify(request, message, stric=True)  # type: ignore[call-arg]
