"""The course's reference: a function for every question, of the same name and signature."""

from iris_solutions import mistakes as mistakes
from iris_solutions.bucketing import *
from iris_solutions.costs import *
from iris_solutions.descent import *
from iris_solutions.gradients import *
from iris_solutions.loading import *
from iris_solutions.logistic import *
from iris_solutions.multiple import *
from iris_solutions.statistics import *
