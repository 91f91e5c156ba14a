"""A model answer that can be called as the student's later code calls their own function."""

import copy
import inspect
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from iriskit.sandbox.messages import Model

Function = Callable[..., Any]
_SEQUENCES = (list, tuple, np.ndarray)


def stand_in(model: Model, theirs: Function) -> Function:
    """It takes their parameters' names, arrays if theirs does, and returns their containers."""
    right = model.code.function()
    count = len(inspect.signature(right).parameters)
    samples: list[Any] = []

    def their_result(arguments: list[Any]) -> Any:
        """Of one call only, since it just shows the form. None if there is none."""
        if not samples:
            samples.append(None)
            with suppress(Exception):
                samples[0] = theirs(*copy.deepcopy(arguments)) if model.ends else None
        return samples[0]

    def standing_in(*args: Any, **kwargs: Any) -> Any:
        arguments = _in_order(theirs, args, kwargs)[:count] if kwargs else list(args[:count])
        try:
            result = right(*arguments)
        except (TypeError, ValueError):
            if np.ndim(their_result(arguments)) == 0:
                raise
            result = np.vectorize(right)(*arguments)
        is_sequence = isinstance(result, _SEQUENCES)
        return _shaped_like(their_result(arguments), result) if is_sequence else result

    return standing_in


def _in_order(function: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> list[Any]:
    bound = inspect.signature(function).bind(*args, **kwargs)
    bound.apply_defaults()
    return list(bound.args)


def _shaped_like(sample: Any, result: Any) -> Any:
    if not (isinstance(sample, _SEQUENCES) and isinstance(result, _SEQUENCES)):
        return result
    if isinstance(result, tuple) and len(sample) == len(result):
        result = tuple(map(_shaped_like, sample, result))
    if isinstance(sample, np.ndarray):
        with suppress(ValueError):  # parts of unequal length make no array
            return np.asarray(result)
    return list(result) if isinstance(sample, list) else result
