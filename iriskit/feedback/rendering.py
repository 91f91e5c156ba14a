"""Jinja, set up so that whatever a student wrote stays text."""

import re
from functools import cache
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from iriskit.gradebook.standing import Mark
from iriskit.judging.result import points


def render(template: str, **context: object) -> str:
    return _environment().get_template(template).render(**context)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("iriskit.feedback"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {"points": points, "prose": _prose, "words": _words}
    environment.filters |= {"name": _name, "anchor": _anchor, "score": _score}
    environment.tests["detailed"] = _has_details
    return environment


def _prose(text: str) -> Markup:
    """A sentence, with its `code` set as code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _words(name: str) -> str:
    return name.replace("_", " ").strip().capitalize()


def _name(mark: Mark) -> Markup:
    return _title(mark.verdict.title, bool(mark.verdict.checks))


@cache
def _title(title: str, is_function: bool) -> Markup:
    breakable = escape(title).replace("_", Markup("_<wbr>"))
    return Markup("<code>{}</code>").format(breakable) if is_function else escape(_words(title))


def _anchor(mark: Mark) -> str:
    return quote(f"{mark.notebook}-{mark.verdict.cell}")


def _score(mark: Mark) -> str:
    earned = points(mark.points or 0) if mark.is_settled else "–"
    return f"{earned} / {points(mark.verdict.maximum)}"


def _has_details(mark: Mark, pictures: dict[str, dict[str, str]]) -> bool:
    verdict = mark.verdict
    is_plainly_right = verdict.outcome == "right" and not verdict.followed
    has_picture = verdict.cell in pictures.get(mark.notebook, {})
    return not is_plainly_right or has_picture or mark.by_hand or bool(mark.comment)
