"""The libraries that the autograder installs, at the versions that are installed here."""

import re
from collections.abc import Iterable
from importlib import metadata

from iriskit.starter import PACKAGE, checkout_project

_IMPORT = re.compile(r"^\s*(?:from\s+(\w+)[\w.]*\s+import|import\s+([\w., ]+))", re.MULTILINE)


def requirements(code: Iterable[str]) -> str:
    """What the engine needs, and what the course's `code` imports."""
    versions, owners = _versions(), metadata.packages_distributions()
    imported = [owner for module in _imported(code) for owner in owners.get(module, [])]
    names = {_canonical(line) for line in _engine_needs() + imported} - {PACKAGE.name}
    # The sandbox's bindings have no version here if this is not Linux.
    return "".join(f"{name}{versions.get(name, '')}\n" for name in sorted(names))


def constraints() -> str:
    """Holds the libraries' own dependencies, without asking for any that Linux does not need."""
    return "".join(f"{name}{version}\n" for name, version in sorted(_versions().items()))


def _engine_needs() -> list[str]:
    # An editable install's metadata is only as new as the last `pip install`.
    if project := checkout_project():
        return project["project"]["dependencies"]
    return [line for line in metadata.requires(PACKAGE.name) or [] if "extra ==" not in line]


def _imported(code: Iterable[str]) -> set[str]:
    return {
        name
        for package, modules in _IMPORT.findall("\n".join(code))
        for name in re.findall(r"(?:^|,)\s*(\w+)", package or modules)
    }


def _versions() -> dict[str, str]:
    """The first on the path wins. A local label, such as `+cpu`, is not to be had elsewhere."""
    found = [one.metadata for one in metadata.distributions()]
    return {
        _canonical(about["Name"]): f"=={about['Version'].partition('+')[0]}"
        for about in reversed(found)
        if "Name" in about and "Version" in about
    }


def _canonical(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()
