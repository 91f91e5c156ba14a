"""The engine's imports point one way, and it knows nothing of the course."""

import ast
import re

from tests.kit import ROOT

LAYERS = """
    problem imports storage times starter checks authoring course rebuild sandbox judging roster
    gradebook release collect marking feedback grading synthetic gradescope export commands
    binding cli
"""
SOURCES = list((ROOT / "iriskit").rglob("*.py"))


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module == "iriskit":
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and (node.module or "").startswith("iriskit."):
            yield node.module.split(".")[1]


def test_imports_point_one_way():
    order = LAYERS.split()
    backwards = [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in SOURCES
        for name in imported(path)
        if order.index(name) > order.index(path.relative_to(ROOT).parts[1].removesuffix(".py"))
    ]
    assert backwards == []


def test_the_engine_knows_nothing_of_flowers():
    flowers = re.compile(r"iris_solutions|petal|sepal|species|setosa|\bflower", re.IGNORECASE)
    assert [path for path in SOURCES if flowers.search(path.read_text(encoding="utf-8"))] == []
