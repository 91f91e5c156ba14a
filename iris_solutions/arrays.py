"""Names for the kinds of array that the course passes around."""

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]
Matrix = NDArray[np.float64]
Integers = NDArray[np.int_]
Names = NDArray[np.str_]
