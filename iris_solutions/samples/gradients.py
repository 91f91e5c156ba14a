"""Cases for 05_gradients.

Each set of cases holds two that differ only in their data or their function, by which an answer
that ignores those parameters is recognised.
"""

from iris_solutions.arrays import Vector
from iris_solutions.samples import SPECIES, column, scattered, vector
from iriskit import Code, case
from iriskit.checks.cases import Case

# None is quadratic: on a quadratic, every centred difference gives the same slope.
CUBIC = Code("lambda m, c: m**3 * c - 2 * c**3 + m")
QUARTIC = Code("lambda m, c: (m - 2 * c) ** 4 / 7 + m * c")
WAVE = Code("lambda m, c: math.sin(3 * m) * math.exp(c / 2)")
HILL = Code("lambda m, c: 1 / (1 + m**2 + 3 * c**2)")


def petals(species: str) -> tuple[Vector, Vector]:
    return column("petal_length", species), column("petal_width", species)


def lines_through_flowers() -> list[Case]:
    return [
        *(case(*petals(species), 0.7, -0.2) for species in (*SPECIES, "")),
        case(vector(1.4, 4.7, 6), vector(0.2, 1.4, 2.5), 1 / 3, 0.1),
    ]


def lines_through_other_points() -> list[Case]:
    return [
        case(vector(3), vector(-2), -1.5, 4.0),
        case(scattered(1, 7), scattered(2, 7), -1.5, 4.0),
        case(vector(0.02, -0.05), vector(0.01, 0.03), 2 / 7, -1 / 70),
        case(scattered(3, 12, low=-900, high=200), scattered(4, 12), 31.0, -58.0),
    ]
