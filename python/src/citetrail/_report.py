import json
from collections.abc import Callable
from typing import Any, Literal, Self

from ._decode import decode
from .types import ReportFields

Format = Literal["html", "page", "markdown", "text"]
Language = Literal["en", "zh"]
Renderer = Callable[[dict[str, Any]], str]

# Colours that read on a light or a dark theme. Where a notebook strips styles, the signs still tell.
_NOTEBOOK_STYLE = """
.citetrail { max-width: 46rem; line-height: 1.6 }
.citetrail [data-tone=good] { --tone: #2f9e5b }
.citetrail [data-tone=warning] { --tone: #b97a00 }
.citetrail [data-tone=error] { --tone: #e0483e }
.citetrail .badge { color: var(--tone, gray); font-weight: 600 }
.citetrail .problems { padding: 0; list-style: none }
.citetrail .problems > li { padding: .4em 0; border-top: 1px solid #8884 }
.citetrail li :is(p, dl, blockquote) { margin: .1em 0 }
.citetrail dl { display: grid; grid-template-columns: max-content 1fr }
"""


class Report(ReportFields):
    """The result of checking one call. `outcome` is `passed`, `review` or `failed`."""

    @classmethod
    def _load(cls, raw: bytes, renderer: Renderer | None = None) -> Self:
        data = json.loads(raw)
        report = decode(cls, data, data["answer"])
        vars(report).update(_raw=raw, _renderer=renderer)
        return report

    def to_dict(self) -> dict[str, Any]:
        """The Report as the command and the viewer read it. Its spans count UTF-16 units."""
        data: dict[str, Any] = json.loads(vars(self)["_raw"])
        return data

    def render(self, format: Format = "html", *, language: Language | None = None) -> str:
        """`html` is a fragment that needs no script, and `page` a whole file with the viewer."""
        from ._verifier import default_verifier

        renderer: Renderer = vars(self)["_renderer"] or default_verifier._render
        return renderer(
            {"report": self.to_dict(), "format": format} | ({"language": language} if language else {})
        )

    def _repr_html_(self) -> str:
        return f"<style>{_NOTEBOOK_STYLE}</style>{self.render()}"

    def __bool__(self) -> bool:
        """So that `assert verify(...)` cannot pass by accident."""
        return self.outcome == "passed"

    def __reduce__(self) -> tuple[Callable[[bytes], Self], tuple[bytes]]:
        return self._load, (vars(self)["_raw"],)
