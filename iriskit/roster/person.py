"""What a platform says about someone, before we know which of our students that is."""

import re
import unicodedata
from dataclasses import dataclass, field

# Keys that last from one assignment to the next, the surest first.
LASTING = ("canvas", "login", "email")
# Marks a student who only stands in for someone whose name the platform hides.
ANONYMOUS = "anonymous"


@dataclass(frozen=True)
class Person:
    label: str  # what to make a new student's id from
    keys: dict[str, str] = field(default_factory=dict)  # by kind
    first_name: str = ""
    last_name: str = ""
    is_file_name: bool = False  # the label is all there is: it may be an id, a login or a name

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


def within(assignment: str, kind: str) -> str:
    """The kind of a key that holds for one assignment only, such as a Moodle participant number."""
    return f"{assignment}/{kind}"


def split_name(name: str) -> tuple[str, str]:
    """First and last names, from `Mira Okafor` or `Okafor, Mira`."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if "," in name:
        last, _, first = name.partition(",")
        return first.strip(), last.strip()
    first, _, last = name.rpartition(" ")
    return first, last


def comparable(name: str) -> str:
    """Accents and the order of the words stay: they can be all that tells two people apart."""
    return " ".join(re.sub(r"[_.-]", " ", unicodedata.normalize("NFC", name).casefold()).split())


def safe_id(label: str) -> str:
    """Fit for a folder's name, a URL, a glob, and the exchange, which splits names at `+`."""
    letters = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", label))
    words = re.sub(r"[^\w.]+", "-", unicodedata.normalize("NFC", letters))
    return re.sub(r"\.+", ".", words)[:48].strip("-._") or "student"
