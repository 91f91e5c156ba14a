"""What student code may read: Python, its libraries, and what they load. Nothing of the course."""

import site
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

import matplotlib

from iriskit.sandbox.messages import Policy
from iriskit.starter import COURSE, PACKAGE, own_packages

_SYSTEM_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib")
_SYSTEM_DATA = (
    "/dev/urandom",
    "/etc/ld.so.cache",
    "/etc/localtime",
    # joblib, and so scikit-learn, counts the cores from these.
    "/proc/cpuinfo",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup/cpu.max",
    "/sys/fs/cgroup/cpu/cpu.cfs_period_us",
    "/sys/fs/cgroup/cpu/cpu.cfs_quota_us",
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "/usr/share/zoneinfo",
)
_PROGRAMS = ("/bin", "/usr/bin", f"{sys.prefix}/bin", f"{sys.base_prefix}/bin")


def grants(policy: Policy) -> tuple[list[Path], list[Path]]:
    """The paths to read whole, and the folders whose names alone may be listed."""
    # One environment may be laid over another, whose libraries it reaches through a .pth file.
    layers = [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
    packages = [*site.getsitepackages(), site.getusersitepackages(), *layers]
    libraries = _existing(*_SYSTEM_LIBRARIES, f"{sys.prefix}/lib", f"{sys.base_prefix}/lib")
    roots = libraries | _existing(
        *packages,
        sysconfig.get_path("stdlib"),
        matplotlib.get_cachedir(),
        f"{sys.prefix}/pyvenv.cfg",
        *_SYSTEM_DATA,
        *(_PROGRAMS if policy.settings.allow_processes else ()),
        *policy.settings.readable,
    )
    names = {*own_packages(), *policy.references}
    installs = _existing(*packages) | {
        p for lib in libraries for p in lib.glob("python*/*-packages")
    }
    hidden = _existing(*policy.hidden, policy.scratch, PACKAGE, COURSE)
    hidden |= _existing(*(folder / name for folder in installs for name in names))
    found = [grant for root in sorted(roots) for grant in _around(root, hidden)]
    return [p for p, whole in found if whole], [p for p, whole in found if not whole]


def _around(path: Path, hidden: set[Path]) -> Iterator[tuple[Path, bool]]:
    """Landlock grants whole trees, so step round each hidden path."""
    if path in hidden:
        return
    if not any(secret.is_relative_to(path) for secret in hidden):
        yield path, True
        return
    yield path, False
    for entry in path.iterdir():
        if not entry.is_symlink():
            yield from _around(entry, hidden)


def _existing(*paths: str | Path) -> set[Path]:
    return {Path(path).resolve() for path in paths if Path(path).exists()}
