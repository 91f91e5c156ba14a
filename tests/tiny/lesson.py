"""The source notebook of `tiny`."""

import textwrap

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

MODELS = {
    "middle": "total = sum(value for value in values)\nreturn total / len(values)",
    "spread": "centre = middle(values)\nreturn middle([abs(value - centre) for value in values])",
    "doubled": "return [value + value for value in values]",
}
PLOT_MODEL = 'plt.plot(xs, ys, "k.")\nplt.xlabel("across")\nplt.ylabel("up")'
WRITTEN_MODEL = "Squaring would give the distant values far more weight than the near ones."
SCHEME = "One point for naming the weight, and one for the distant values."
FULL = 6


def cell(source, grade_id, kind="code", **flags):
    made = (new_code_cell if kind == "code" else new_markdown_cell)(source)
    made.id = grade_id.replace("_", "-")
    unset = dict.fromkeys(("grade", "locked", "solution", "task"), False)
    made.metadata["nbgrader"] = {"grade_id": grade_id, "schema_version": 3} | unset | flags
    return made


def answer(name, body, parameters="values"):
    region = textwrap.indent(f"### BEGIN SOLUTION\n{body}\n### END SOLUTION", "    ")
    return cell(f'def {name}({parameters}):\n    """As asked."""\n{region}', name, solution=True)


def hidden(name, region, visible="", points=2):
    region = textwrap.dedent(region).strip()
    source = f"{visible}\n### BEGIN HIDDEN TESTS\n{region}\n### END HIDDEN TESTS"
    return cell(source.strip(), f"{name}_test", grade=True, locked=True, points=points)


def question(name, body):
    region = f"""
        import numpy as np
        from iriskit import case, judge
        from tiny_reference import {name} as reference

        with judge("{name}", reference) as question:
            question.examples(case(np.array([1.0, 2.0, 6.0])))
            question.agrees("on a few", case(np.array([3.0, 8.5])), case(np.arange(5.0)))
            question.agrees("on negatives", case(np.array([-7.25, 1.0])), case(-np.arange(9.0)))
    """
    prompt = cell(f"Write `{name}`.", f"{name}_prompt", "markdown", locked=True)
    return [prompt, answer(name, body), hidden(name, region, f"check({name})")]


def plot_question():
    region = """
        import numpy as np
        from iriskit import case, judge, plots
        from tiny_reference import plot_points as reference

        def shows(xs, ys):
            return [plots.Points(xs, ys), plots.AxisLabels()]

        with judge("plot_points", reference, draws=shows) as question:
            question.examples(case(np.array([1.0, 2.0]), np.array([5.0, 3.0])))
            question.agrees("on three points", case(np.arange(3.0), np.array([4.0, -1.0, 9.0])))
    """
    return [
        answer("plot_points", PLOT_MODEL, "xs, ys"),
        hidden("plot_points", region, "check(plot_points)"),
    ]


def cells():
    setup = "import matplotlib.pyplot as plt\nimport numpy as np\n"
    setup += "from selfcheck import check, check_all"
    written = f"{WRITTEN_MODEL}\n\n=== BEGIN MARK SCHEME ===\n{SCHEME}\n=== END MARK SCHEME ==="
    return [
        cell("# A tiny lesson", "title", "markdown", locked=True),
        cell(setup, "setup", locked=True),
        cell('heights = np.loadtxt("data/heights.csv")', "data", locked=True),
        *(one for name, body in MODELS.items() for one in question(name, body)),
        cell("plt.plot(doubled(heights))", "look", locked=True),
        cell("Why not square the distances?", "why_prompt", "markdown", locked=True),
        cell(written, "why", "markdown", solution=True, grade=True, points=2),
        cell("check_all()", "summary", locked=True),
    ]


def write(path, notebook_cells):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=notebook_cells, metadata={"kernelspec": kernel}), path)
