"""Cases for `gradient_descent`, one for each clause of its stopping rule.

All of them end within a hundred steps even if `max_steps` is ignored, so that an answer which
ignores it is recognised by its results and not by running out of time.
"""

import math

from iris_solutions.samples import column, vector
from iriskit import case
from iriskit.checks.cases import Case

Pair = tuple[float, float]


def bowl(
    start: Pair,
    eta: float,
    tolerance: float,
    max_steps: int,
    best: Pair = (0, 0),
    spread: float = 1,
) -> Case:
    """Two points at x = ±spread on the line `best`, where m and c move independently.

    A step multiplies m's distance from the best by 1 - 4 eta spread², and c's by 1 - 4 eta. Given
    short binary fractions nothing is ever rounded, so a tie is a tie in any order of summation.
    """
    x = vector(-spread, spread)
    return case(x, best[0] * x + best[1], *map(float, (*start, eta, tolerance)), max_steps)


def petals(species: str, start: Pair, eta: float, tolerance: float, max_steps: int) -> Case:
    x, y = column("petal_length", species), column("petal_width", species)
    return case(x, y, *start, eta, tolerance, max_steps)


def arrivals() -> list[Case]:
    return [
        # One parameter is still from the start, while the other rises or falls.
        bowl((9, 3), 0.125, 0.3, 50, best=(1, 3)),
        bowl((-7, 3), 0.125, 0.2, 50, best=(1, 3)),
        bowl((1, 11), 0.125, 0.3, 50, best=(1, 3)),
        bowl((1, -5), 0.125, 0.2, 50, best=(1, 3)),
        # Both change by exactly the tolerance, so the step as a whole is longer than it.
        bowl((5, -1), 0.125, 0.25, 50, best=(1, 3)),
        # The first step lands on the best line, and only the second shows it.
        bowl((5, -1), 0.25, 0, 50, best=(-2, 3)),
        bowl((-2, 3), 0.125, 0.01, 50, best=(-2, 3)),
        # The tolerance is absolute, however large the values.
        bowl((2**36 + 8, 2**36 - 8), 0.125, 0.3, 50, best=(2**36, 2**36)),
        # Only the values after a step are tested, so a start beyond the bound can come back.
        bowl((4e12, -4e12), 0.25, 0.5, 50, best=(2, 1)),
        case(vector(2, -1, 0.5), vector(1, 4, 3), -0.5, 0.25, 0.1, 1e-7, 500),
        petals("setosa", (1.0, 1.0), 0.002, 0.001, 200),
    ]


def limits() -> list[Case]:
    return [
        bowl((9, -5), 0.125, 0.01, 1, best=(1, 3)),
        # These converge at step 5: the limit comes one step before it, on it, and one step after.
        *(bowl((9, 1), 0.125, 0.3, max_steps, best=(1, 3)) for max_steps in (4, 5, 6)),
        bowl((1, 11), 0.125, 0.001, 7, best=(1, 3)),
        case(vector(3, -1, 0.5), vector(1, 4, -2), 2.0, -1.5, 0.05, 1e-9, 12),
        petals("versicolor", (0.5, -1.0), 0.0002, 0.001, 3),
    ]


def blow_ups() -> list[Case]:
    return [
        # One parameter doubles and changes sign at each step, while the other settles. It touches
        # the bound at step 2 and passes it at step 3.
        *(bowl((m, 1024), 0.1875, 0.01, 5, spread=2) for m in (2.5e11, -2.5e11)),
        *(bowl((1024, c), 0.75, 0.01, 5, spread=0.5) for c in (2.5e11, -2.5e11)),
        # Both are on the bound at once, and then one or the other is barely past it.
        bowl((5e11, -5e11), 0.75, 0.01, 9),
        bowl((5e11 + 1, 0), 0.75, 0.01, 9),
        bowl((0, -5e11 - 1), 0.75, 0.01, 9),
        # Divergence is tested first: before the limit, and before a step that changes nothing.
        bowl((3e11, 1), 0.75, 0.01, 2),
        bowl((2e12, 0), 0.125, 0.01, 9, best=(2e12, 0)),
        case(vector(1, 2, 4), vector(2, 1, 0), math.nan, math.nan, 0.01, 0.001, 6),
        case(vector(1, 2, 4), vector(2, 1, 0), 0.5, -1.0, 0.5, 1e-6, 40),
        petals("virginica", (1.0, 1.0), 0.1, 1e-6, 20),
    ]
