# Made from the TypeScript types by `npm run schemas`. Do not edit.
from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

from ._span import Span


Outcome = Literal["passed", "review", "failed"]


@dataclass(frozen=True, kw_only=True)
class Origin:
    name: str | None = None
    """Where it was read from, such as \"calls.jsonl:12\"."""
    format: str | None = None
    """The client or container that it was converted from."""
    offline: bool | None = None
    """The answer came from passage search, not from Claude."""


@dataclass(frozen=True, kw_only=True)
class ReportSource:
    kind: Literal["document", "search_result"]
    index: int
    unit: Unit | None = None
    """Absent when there is no text: a `file` or `url` source with no local copy."""
    title: str | None
    path: str
    sha256: str | None
    """Of the PDF's bytes, of the text in UTF-8, or of the blocks' texts as a JSON array."""
    id: str | None = None
    name: str | None = None
    url: str | None = None
    uncitable_pages: list[int] | None = None


Unit = Literal["char", "block", "page"]


@dataclass(frozen=True, kw_only=True)
class CheckedCitation:
    type: str
    position: Position
    path: str
    span: Span
    """The text block that carries it, in `Report.answer`."""
    raw: dict[str, Any]
    """As the response gave it."""
    passage: Passage | None = None
    """Where the quote really is: for `moved` and `altered`, not the place that was cited."""
    cause: Cause | None = None
    changes: list[QuoteChange] | None = None
    """For `altered`: what differs, in order."""


Position = Literal["exact", "normalized", "moved", "altered", "missing", "unchecked"]


@dataclass(frozen=True, kw_only=True)
class PassageRange:
    unit: Unit
    start: int
    end: int


@dataclass(frozen=True, kw_only=True)
class PassageRow:
    headers: list[str]
    cells: list[str]
    label: str
    phrase: Phrase | None = None


@dataclass(frozen=True, kw_only=True)
class Passage:
    """A piece of a source, in the source's own words."""
    text: str
    title: str
    """The source's title or file name, and the place in it, as a footnote would give them."""
    place: str
    title_phrase: Phrase | None = None
    """The title and place as messages that can be translated. Absent when they are only the source's own words."""
    place_phrase: Phrase | None = None
    source: int | None = None
    """An index into `Report.sources`. Web results have a `url` instead."""
    url: str | None = None
    range: PassageRange | None = None
    pages: list[PassagePage] | None = None
    ids: list[str] | None = None
    """The user's own ids: of the cited blocks, or else of the source."""
    clipped: bool | None = None
    """A web quote that the API cut short."""
    before: list[str] | None = None
    """Only with the `context` option: text on each side, or one entry for each neighbouring block."""
    after: list[str] | None = None
    rows: list[PassageRow] | None = None
    """Only with the `context` option: the spreadsheet rows that the passage touches."""


@dataclass(frozen=True, kw_only=True)
class Phrase:
    """A message that is in no language yet: its key in the catalogues, and what goes into its gaps."""
    key: str
    params: dict[str, Wording | int | list[Wording]] | None = None


Wording = Phrase | str


@dataclass(frozen=True, kw_only=True)
class PassagePage:
    page: int
    """The position in the file, from 1."""
    label: str | None = None
    """The number printed on it, when the PDF has labels."""
    rects: list[Rect]
    """One for each line."""


@dataclass(frozen=True, kw_only=True)
class Rect:
    """A box on a page as it is displayed, rotation applied: fractions of its width and height, from the top left."""
    x: float
    y: float
    width: float
    height: float


Cause = Literal["utf16-offsets", "line-ends", "byte-offsets", "inclusive-end", "pages-from-zero", "printed-page-labels", "blocks-reordered", "sources-renumbered", "source-edited", "damaged-in-transport", "title-quoted", "wrong-type", "wrong-range"]


@dataclass(frozen=True, kw_only=True)
class QuoteChange:
    """Words that differ between a quote and its source. The span on one side is empty if words were dropped or added."""
    quote: Span
    """In `raw.cited_text`."""
    passage: Span
    """In `passage.text`."""


@dataclass(frozen=True, kw_only=True)
class Claim:
    text: str
    span: Span
    """In `Report.answer`."""
    status: ClaimStatus
    citations: list[int]
    """Indexes into `Report.citations`."""
    decided_by: Decider | None = None
    model: str | None = None
    """The reader model that read it."""
    score: float | None = None
    """From 0 to 1: how well the passages back it."""
    reason: str | None = None
    """In English, or in a judge's own words. `reasonPhrase` gives the key and parameters of one that is ours."""
    reason_phrase: Phrase | None = None
    working: list[str] | None = None
    """The sums behind its figures, such as \"(4,812 − 4,390) ÷ 4,390 = 9.6%\"."""
    suggestion: Passage | None = None
    """A passage that might back it. Never counted as a citation."""
    disagreeing: Passage | None = None
    """A passage of another source that gives another value for the same fact."""
    decision: Decided | None = None
    """What a person decided. It says whether the claim passes; `status` stays what the checker found."""


ClaimStatus = Literal["consistent", "supported", "weak", "contradicted", "uncited", "abstention", "no-claim", "unchecked"]


Decider = Literal["verbatim", "figures", "rule", "reader", "judge"]


@dataclass(frozen=True, kw_only=True)
class Decided:
    """What a person decided, as a Report or an export shows it."""
    action: Action
    reason: str
    by: str
    at: str
    """In ISO 8601."""
    correction: Correction | None = None


Action = Literal["accept", "reject", "correct"]


@dataclass(frozen=True, kw_only=True)
class Correction:
    text: str
    """As the person typed it."""
    value: Any | None = None
    """Of a field: the text read as the field's type, in JSON. Null when the document does not state it."""
    passage: Passage | None = None
    """The quote that the person chose, or else the one that the model cited."""
    status: str
    """What the checker makes of the text and that quote: a field's status, or a claim's."""
    reason: str | None = None
    reason_phrase: Phrase | None = None


@dataclass(frozen=True, kw_only=True)
class Finding:
    rule: str
    severity: Severity
    message: str
    """Always in English. `phrase` gives its key and parameters, from which a view shows it in another language."""
    phrase: Phrase | None = None
    path: str
    """Where in the exchange, such as `response.content[1]`."""
    found: str | None = None
    """What the source (or the request) really has."""
    expected: str | None = None
    """What the answer or its citation said would be there."""
    fix: str | None = None
    fix_phrase: Phrase | None = None
    citation: int | None = None
    """Indexes into the Report's lists."""
    claim: int | None = None
    accepted: Literal[True] | None = None
    """A person accepted the claim, so this is a note whatever its rule's severity."""


Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True, kw_only=True)
class StoredRuling:
    """A ruling as it is kept with an exchange. `key` is a hash of the item, so a changed claim or passage loses it."""
    verdict: Literal["supported", "unsupported", "contradicted"]
    reason: str | None = None
    key: str


@dataclass(frozen=True, kw_only=True)
class PageImage:
    """A cited page, as a `data:` URL."""
    source: int
    page: int
    width: int
    height: int
    url: str
    """Empty when the picture was left out to keep the report small. A view then shows the passage as text."""


@dataclass(frozen=True, kw_only=True)
class ReportFields:
    format_version: Literal[1]
    ok: bool
    """False when any finding is an error."""
    outcome: Outcome
    complete: bool
    """False when the stream was cut off, or the model stopped early or paused for a tool."""
    origin: Origin | None = None
    ids: dict[str, str | int] | None = None
    model: str | None = None
    question: str | None = None
    """The text of the user's last turn."""
    answer: str
    """The text blocks, joined with nothing between."""
    usage: dict[str, Any] | None = None
    sources: list[ReportSource]
    citations: list[CheckedCitation]
    claims: list[Claim]
    findings: list[Finding]
    rulings: list[StoredRuling] | None = None
    """The judge's rulings. Store them as the Exchange's `rulings`, and checking it again needs no judge."""
    page_images: list[PageImage] | None = None
    """Only with the `context` option."""
