"""Split a cell into top-level statements, and say which names each binds and uses."""

import ast
import re
import symtable
import threading
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate

# Python 3.11's parser keeps its recursion depth in state that threads share.
_PARSER = threading.RLock()
_UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
_DEFINITION = re.compile(r"^\s*(?:def|class)\s+(\w+)", re.MULTILINE)
_TRANSPARENT_MAGIC = re.compile(r"\A\s*%%(?:(?:time|prun)\b.*|capture(?: +-\S+)* *$)", re.MULTILINE)
_STARTS_STATEMENT = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")
_OF_INTEREST = (ast.Call, ast.FunctionDef, ast.Lambda, ast.Expr, ast.Attribute, ast.Subscript)
_LONGEST_JOIN = 30
_LONGEST_TRANSFORM = 500

Names = frozenset[str]
_NONE: Names = frozenset()


@dataclass(frozen=True)
class Statement:
    source: str
    binds: Names = _NONE
    uses: Names = _NONE  # global names, also inside functions
    calls: Names = _NONE
    changes: Names = _NONE  # names whose value it may alter in place
    is_definition: bool = False
    makes_function: bool = False  # anywhere within it
    is_import: bool = False
    is_stub: bool = False
    is_broken: bool = False

    @cached_property
    def shape(self) -> str:
        """Equal for statements that differ only in layout and comments."""
        tree = parse(self.source)
        try:
            return ast.dump(tree) if tree else self.source
        except RecursionError:
            return self.source


def statements(cell: str) -> tuple[Statement, ...]:
    """A syntax error spoils only the statement that holds it."""
    return _remembered(cell) if len(cell) < 20_000 else _split(cell)


def defined_in(cell: str) -> set[str]:
    """The names that a cell gives a value to, stubs and imports aside."""
    return {n for s in statements(cell) if not s.is_stub and not s.is_import for n in s.binds}


def as_python(cell: str) -> str:
    """A cell with its magics and shell escapes turned into calls, as IPython would."""
    # IPython reads the whole cell again for each magic in it, so a long one is cut up first.
    if parse(cell) is not None or cell.count("\n") > _LONGEST_TRANSFORM:
        return cell
    from IPython.core.inputtransformer2 import TransformerManager

    try:
        return TransformerManager().transform_cell(_TRANSPARENT_MAGIC.sub("", cell))
    except Exception:  # it has no one error for text that it cannot tokenise
        return cell


def parse(source: str) -> ast.Module | None:
    with _PARSER, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return ast.parse(source)
        except _UNPARSABLE:
            return None


def _split(cell: str) -> tuple[Statement, ...]:
    source = as_python(cell)
    if (tree := parse(source)) is not None:
        return tuple(_describe_all(source, tree))
    return tuple(_salvage(source))


_remembered = lru_cache(maxsize=1024)(_split)


def _salvage(source: str) -> Iterator[Statement]:
    """Cut at each unindented line, and join again the pieces that parse only together."""
    pieces = [""]
    for line in source.splitlines(keepends=True):
        if _STARTS_STATEMENT.match(line):
            pieces.append("")
        pieces[-1] += line
    start = 0
    while start < len(pieces):
        for end in range(start + 1, min(start + _LONGEST_JOIN, len(pieces)) + 1):
            text = "".join(pieces[start:end])
            text = as_python(text) if end == start + 1 else text
            if (tree := parse(text)) is not None:
                yield from _describe_all(text, tree)
                break
        else:
            end = start + 1
            yield _broken(pieces[start])
        start = end


def _broken(source: str) -> Statement:
    names = frozenset(_DEFINITION.findall(source)[:1])
    return Statement(source.rstrip(), names, is_broken=True)


def _describe_all(source: str, tree: ast.Module) -> Iterator[Statement]:
    encoded = source.encode()
    starts = [0, *accumulate(map(len, encoded.splitlines(keepends=True)))]
    for node in tree.body:
        if isinstance(node, ast.Import):  # one missing module should not cost the others
            parts = [ast.Import([alias]) for alias in node.names]
            yield from (_describe(ast.unparse(part), part) for part in parts)
            continue
        if isinstance(node, ast.If) and not node.orelse and _is_main(node.test):
            for inner in node.body:  # the test always holds, so these are top-level statements
                yield from statements(ast.unparse(inner))
            continue
        first = min(part.lineno for part in (node, *getattr(node, "decorator_list", [])))
        end = starts[(node.end_lineno or first) - 1] + (node.end_col_offset or 0)
        text = encoded[starts[first - 1] + node.col_offset : end].decode()
        try:
            yield _describe(text, node)
        except _UNPARSABLE:
            yield _broken(text)


def _is_main(test: ast.expr) -> bool:
    match test:
        case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
            return True
    return False


def _describe(source: str, node: ast.stmt) -> Statement:
    with _PARSER, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        symbols = list(_globals(symtable.symtable(source, "<cell>", "exec")))
    inside = [part for part in ast.walk(node) if isinstance(part, _OF_INTEREST)]
    is_definition = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
    called = [part.func for part in inside if isinstance(part, ast.Call)]
    return Statement(
        source,
        binds=frozenset(s.get_name() for s in symbols if s.is_assigned() or s.is_imported()),
        uses=frozenset(s.get_name() for s in symbols if s.is_referenced()),
        calls=frozenset(part.id for part in called if isinstance(part, ast.Name)),
        changes=frozenset(() if is_definition else filter(None, map(_changed, inside))),
        is_definition=is_definition,
        makes_function=any(isinstance(part, ast.FunctionDef | ast.Lambda) for part in inside),
        is_import=isinstance(node, ast.Import | ast.ImportFrom),
        is_stub=_is_stub(node),
    )


def _globals(table: symtable.SymbolTable, top: bool = True) -> Iterator[symtable.Symbol]:
    for symbol in table.get_symbols():
        if top or symbol.is_declared_global() or (symbol.is_global() and not symbol.is_local()):
            yield symbol
    for child in table.get_children():
        yield from _globals(child, top=False)


def _changed(node: ast.AST) -> str:
    """`a` in `a[0] = …`, `a.b = …` and `a.append(…)`."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        node = node.value.func
    elif not isinstance(getattr(node, "ctx", None), ast.Store):
        return ""
    if not isinstance(node, ast.Attribute | ast.Subscript):
        return ""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _is_stub(node: ast.stmt) -> bool:
    if isinstance(node, ast.FunctionDef):
        return all(
            isinstance(line, ast.Pass)
            or (isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant))
            or (isinstance(line, ast.Raise) and _is_stub(line))
            for line in node.body
        )
    return isinstance(node, ast.Raise) and "NotImplementedError" in ast.unparse(node)
