"""Known mistakes and their hints. Every module in this folder is loaded with the reference."""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
