"""Mutate the model answers mechanically, and list the mutants that still score in full.

    python -m tests.course.mutate [ASSIGNMENT…]

A mutant that changes nothing which the question's text states is listed, with the reason, in
`answers/ASSIGNMENT/equivalent.txt` as `function: old -> new  # reason`.
"""

import ast
import copy
import signal
import sys
from collections import Counter

from tests.course import lessons

OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Mult],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.BitAnd: [ast.BitOr],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}


def changed(node, **fields):
    mutant = copy.copy(node)
    vars(mutant).update(fields)
    return mutant


def swaps(items):
    for i in range(len(items) - 1):
        yield [*items[:i], items[i + 1], items[i], *items[i + 2 :]]


def variations(node):
    if isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp):
        yield from (changed(node, op=op()) for op in OPERATORS.get(type(node.op), []))
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub | ast.Div | ast.Pow):
        yield changed(node, left=node.right, right=node.left)
    if isinstance(node, ast.Compare):
        for i, old in enumerate(node.ops):
            for op in OPERATORS.get(type(old), []):
                yield changed(node, ops=[*node.ops[:i], op(), *node.ops[i + 1 :]])
    if isinstance(node, ast.UnaryOp):
        yield node.operand
    if isinstance(node, ast.Constant) and type(node.value) in (int, float):
        value = node.value
        others = (value + 1, value - 1) if isinstance(value, int) else (value * 10, value / 10)
        yield from (ast.Constant(other) for other in (others if value != 0.0 else (1, -1)))
    if isinstance(node, ast.Call):
        yield from (changed(node, args=args) for args in swaps(node.args))
        if ast.unparse(node.func) in ("abs", "np.abs", "math.sqrt", "np.sqrt"):
            yield node.args[0]
    if isinstance(node, ast.Return) and isinstance(node.value, ast.Tuple):
        for items in swaps(node.value.elts):
            yield changed(node, value=changed(node.value, elts=items))


def mutants(source):
    """Each mutant's source, and the change as `old line -> new line`."""
    tree = ast.parse(source)
    original = ast.unparse(tree)
    for node in list(ast.walk(tree)):
        for variation in variations(node):
            mutant = ast.unparse(copy.deepcopy(tree, {id(node): variation}))
            lines = zip(original.splitlines(), mutant.splitlines())
            if change := next((f"{a.strip()} -> {b.strip()}" for a, b in lines if a != b), None):
                yield mutant, change


def out_of_time(*_):
    raise TimeoutError


def survives(assignment, question, source):
    signal.signal(signal.SIGVTALRM, out_of_time)
    signal.setitimer(signal.ITIMER_VIRTUAL, 10 if question.draws else 1, 1)
    try:
        function = lessons.namespace(assignment, **{question.name: source})[question.name]
        return not any(attempt.complaints for attempt in lessons.attempts(question, function))
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def equivalents(assignment):
    path = lessons.ANSWERS / assignment / "equivalent.txt"
    return {line.rpartition("  # ")[0] for line in path.read_text(encoding="utf-8").splitlines()}


def verdicts(assignment, plots=True):
    """Each mutant's label, and whether it is "caught", "equivalent" or "missed"."""
    models, excused = lessons.model_answers(assignment), equivalents(assignment)
    for name, question in lessons.questions(assignment).items():
        for source, change in mutants(models[name]) if plots or not question.draws else ():
            label = f"{name}: {change}"
            if not survives(assignment, question, source):
                yield label, "caught"
            else:
                yield label, "equivalent" if label in excused else "missed"


if __name__ == "__main__":
    totals = Counter()
    for assignment in sys.argv[1:] or lessons.ASSIGNMENTS:
        for label, verdict in verdicts(assignment):
            totals[verdict] += 1
            if verdict == "missed":
                print(label)
    print(f"{totals.total()} mutants:", ", ".join(f"{n} {kind}" for kind, n in totals.items()))
    sys.exit(totals["missed"] > 0)
