"""Write a function out as a script that runs without the package it came from."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterator
from types import CodeType, ModuleType
from typing import Any

from iriskit.checks.cases import Code


def standalone(function: Callable[..., Any], name: str = "") -> Code:
    """`function`, renamed to `name`, after the imports, constants and helpers that it uses."""
    name = name or function.__name__
    parts: dict[str, str] = {}
    _write(function, name, parts)
    return Code("\n\n".join(parts.values()), name)


def _write(function: Callable[..., Any], name: str, parts: dict[str, str]) -> None:
    parts[name] = ""
    tree = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    if not isinstance(tree, ast.FunctionDef) or function.__closure__:
        raise TypeError(f"{function.__qualname__} must be a plain top-level `def`")
    tree.name, tree.decorator_list = name, []
    _drop_annotations(tree)
    outer = set(_global_names(function.__code__))
    outer |= {n.id for n in ast.walk(tree.args) if isinstance(n, ast.Name)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in outer and node.id in function.__globals__:
            node.id = _provide(node.id, function, parts)
    del parts[name]  # so that it follows what it uses
    parts[name] = ast.unparse(tree)


def _provide(name: str, user: Callable[..., Any], parts: dict[str, str]) -> str:
    """Add whatever defines a global name, and return the name that the script knows it by."""
    value = user.__globals__[name]
    package = user.__module__.partition(".")[0]
    if inspect.isfunction(value) and value.__module__.partition(".")[0] == package:
        name = f"_{value.__name__}"  # never a question's name, which would answer that question
        if name not in parts:
            _write(value, name, parts)
    elif isinstance(value, ModuleType):
        parts[name] = f"import {value.__name__}" + f" as {name}" * (name != value.__name__)
    elif callable(value):
        alias = f" as {name}" * (name != value.__name__)
        parts[name] = f"from {value.__module__} import {value.__name__}{alias}"
    else:
        parts[name] = f"{name} = {ast.literal_eval(repr(value))!r}"
    return name


def _global_names(code: CodeType) -> Iterator[str]:
    yield from (name for name in code.co_names if name not in code.co_varnames + code.co_cellvars)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _global_names(constant)


def _drop_annotations(tree: ast.AST) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.AnnAssign):
            node.annotation = ast.Name("object")
