"""A student's Markdown as HTML that the formgrader can show safely."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from html import escape
from itertools import zip_longest
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

Json = dict[str, Any]
Render = Callable[[str], str]

_BASE64 = r"[A-Za-z0-9+/=\n]+"
PICTURE = re.compile(
    rf"!\[[^\[\]\n]*\]\((attachment:[^()\n]+|data:image/(?:png|jpeg);base64,{_BASE64})\)"
)
_MATHS = re.compile(r"\$\$.+?\$\$|\$[^$]+\$|\\begin\{(\w+\*?)\}.+?\\end\{\1\}", re.DOTALL)
# MathJax's commands that link, load or style. A hair space after the backslash defuses them.
_LIVE_TEX = re.compile(r"\\(?=href|url|style|class|cssId|require|unicode|mmlToken|bbox)")


def with_pictures(markdown: str, attachments: Json, render: Render) -> str:
    """Pasted pictures stay in their places, and any that the text does not show go last."""
    pasted, parts = _pasted_pictures(attachments), PICTURE.split(markdown)
    pictures = [a if a.startswith("data:") else pasted.pop(unquote(a), "") for a in parts[1::2]]
    pieces = zip_longest(parts[::2], [*pictures, *pasted.values()], fillvalue="")
    return "".join(render(text) + _image(address) for text, address in pieces)


@lru_cache(maxsize=64)  # the marking guides recur for every student
def formatted(markdown: str) -> str:
    """HTML that runs and fetches nothing, since the formgrader cleans nothing that it shows."""
    return _LIVE_TEX.sub("\\g<0>\u200a", _markdown().render(markdown))


def verbatim(text: str) -> str:
    return f"<pre>{escape(text)}</pre>" * bool(text)


def _image(address: str) -> str:
    return f'<p><img alt="pasted picture" src="{address}"></p>' * bool(address)


@cache
def _markdown() -> MarkdownIt:
    """Tags and links stay as they were typed."""
    parser = MarkdownIt("js-default").disable(["link", "image", "autolink", "reference"])
    parser.inline.ruler.before("escape", "maths", _keep_maths)
    return parser


def _keep_maths(state: StateInline, silent: bool) -> bool:
    """Leave `*`, `_` and `\\` between dollars to MathJax."""
    if match := _MATHS.match(state.src, state.pos, state.posMax):
        state.pending += "" if silent else match[0]
        state.pos = match.end()
    return bool(match)


def _pasted_pictures(attachments: Json) -> dict[str, str]:
    return {
        f"attachment:{name}": f"data:{kind};base64,{data}"
        for name, bundle in attachments.items()
        for kind in ("image/jpeg", "image/png")
        if isinstance(bundle, dict)
        and isinstance(data := bundle.get(kind), str)
        and re.fullmatch(_BASE64, data)
    }
