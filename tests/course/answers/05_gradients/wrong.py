"""Wrong answers, written otherwise than in the catalogue."""

import math

import matplotlib.pyplot as plt
import numpy as np

_PETALS, _SEPALS = np.array([4.5, 3.3, 4.6, 3.9]), np.array([5.7, 4.9, 6.6, 5.2])


def _flower_cost(m, c):
    return sum((m * _PETALS + c - _SEPALS) ** 2)


def _rises(f, m, c, behind, ahead):
    return np.array([f(m + ahead, c) - f(m - behind, c), f(m, c + ahead) - f(m, c - behind)])


def numeric_gradient__forward_difference(f, m, c, h):
    return _rises(f, m, c, 0, h) / h


def numeric_gradient__not_divided_by_h(f, m, c, h):
    return _rises(f, m, c, h / 2, h / 2)


def numeric_gradient__h_to_either_side(f, m, c, h):
    return _rises(f, m, c, h, h) / (2 * h)


def numeric_gradient__h_is_tiny(f, m, c, h):
    return _rises(f, m, c, 5e-7, 5e-7) / 1e-6


def numeric_gradient__slopes_of_another_function(f, m, c, h):
    return _rises(_flower_cost, m, c, h / 2, h / 2) / h


def numeric_gradient__unlisted_rounded(f, m, c, h):
    return np.round(_rises(f, m, c, h / 2, h / 2) / h, 6)


def numeric_gradient__sizes_of_the_slopes(f, m, c, h):
    return abs(_rises(f, m, c, h / 2, h / 2)) / h


def numeric_gradient__unlisted_one_sided_in_c(f, m, c, h):
    return _rises(f, m, c, h / 2, h / 2)[0] / h, _rises(f, m, c, 0, h)[1] / h


def _change(f, m, c, dm, dc):
    return -f(m - 0.5 * dm, c - 0.5 * dc) + f(m + 0.5 * dm, c + 0.5 * dc)


def directional_change__step_starts_at_the_point(f, m, c, dm, dc):
    return _change(f, m + dm / 2, c + dc / 2, dm, dc)


def directional_change__divided_by_the_length(f, m, c, dm, dc):
    return _change(f, m, c, dm, dc) / (dm**2 + dc**2) ** 0.5


def directional_change__change_in_another_function(f, m, c, dm, dc):
    return _change(_flower_cost, m, c, dm, dc)


def directional_change__unlisted_predicted_by_the_gradient(f, m, c, dm, dc):
    return _rises(f, m, c, 5e-6, 5e-6) @ [dm, dc] / 1e-5


def directional_change__unlisted_only_positive_steps(f, m, c, dm, dc):
    return _change(f, m, c, abs(dm), abs(dc))


def directional_change__unlisted_rounded(f, m, c, dm, dc):
    return round(_change(f, m, c, dm, dc), 6)


def grad_c__c_sign(x, y, m, c):
    return sum(2 * (b - m * a - c) for a, b in zip(x, y))


def grad_c__c_without_the_two(x, y, m, c):
    return m * sum(x) + len(x) * c - sum(y)


def grad_c__c_with_x(x, y, m, c):
    return sum(2 * a * (m * a + c - b) for a, b in zip(x, y))


def grad_c__c_of_other_data(x, y, m, c):
    return 2 * sum(m * _PETALS + c - _SEPALS)


def grad_c__unlisted_rounded(x, y, m, c):
    return round(2 * sum(m * x + c - y), 6)


def grad_c__unlisted_c_counted_once(x, y, m, c):
    return 2 * (m * sum(x) + c - sum(y))


def grad_c__unlisted_one_sided_measurement(x, y, m, c):
    return (sum((m * x + c + 1e-6 - y) ** 2) - sum((m * x + c - y) ** 2)) / 1e-6


def grad_m__m_sign(x, y, m, c):
    return sum(2 * a * (b - m * a - c) for a, b in zip(x, y))


def grad_m__m_without_the_two(x, y, m, c):
    return np.dot(m * x + c - y, x)


def grad_m__m_without_x(x, y, m, c):
    return sum(2 * (m * a + c - b) for a, b in zip(x, y))


def grad_m__m_of_other_data(x, y, m, c):
    return 2 * np.dot(m * _PETALS + c - _SEPALS, _PETALS)


def grad_m__unlisted_rounded(x, y, m, c):
    return round(2 * np.dot(m * x + c - y, x), 6)


def grad_m__unlisted_first_row_dropped(x, y, m, c):
    return 2 * np.dot((m * x + c - y)[1:], x[1:])


def grad_m__unlisted_only_positive_x(x, y, m, c):
    return 2 * np.dot(m * x + c - y, abs(x))


def steepest_and_level__not_unit_length(gradient):
    a, b = gradient
    return (a, b), (b, -a)


def steepest_and_level__not_unit_length__2(gradient):
    a, b = gradient
    return gradient / math.hypot(a, b), (b, -a)


def steepest_and_level__not_unit_length__3(gradient):
    a, b = gradient / sum(abs(gradient))
    return (a, b), (-b, a)


def steepest_and_level__not_perpendicular(gradient):
    a, b = gradient / math.hypot(*gradient)
    return (a, b), (b, a)


def steepest_and_level__not_perpendicular__2(gradient):
    a, b = gradient / math.hypot(*gradient)
    return (a, b), (a, -b)


def steepest_and_level__downhill(gradient):
    a, b = gradient / math.hypot(*gradient)
    return (-a, -b), (-b, a)


def steepest_and_level__level_first(gradient):
    a, b = gradient / math.hypot(*gradient)
    return (b, -a), (a, b)


def steepest_and_level__unlisted_rounded(gradient):
    a, b = np.round(gradient / math.hypot(*gradient), 6)
    return (a, b), (-b, a)


def steepest_and_level__quadrant_lost(gradient):
    angle = np.arctan(gradient[1] / gradient[0])
    return (np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))


def _field(x, y, ms, cs, parts=lambda across, up: (across, up), scale="scaled", **options):
    intercepts, slopes = np.meshgrid(cs, ms)
    misses = slopes[..., None] * x + intercepts[..., None] - y
    plt.figure(figsize=(5, 5))
    plt.contourf(intercepts, slopes, (misses**2).sum(axis=-1))
    plt.quiver(intercepts, slopes, *parts(misses.sum(axis=-1), misses @ x), **options)
    plt.axis(scale)
    plt.xlabel("c")
    plt.ylabel("m")


def plot_gradient_field__unequal_scales(x, y, ms, cs):
    _field(x, y, ms, cs, scale="tight")


def plot_gradient_field__unequal_scales__2(x, y, ms, cs):
    _field(x, y, ms, cs, scale="tight", angles="xy")


def plot_gradient_field__components_swapped(x, y, ms, cs):
    _field(x, y, ms, cs, lambda across, up: (up, across))


def plot_gradient_field__arrows_downhill(x, y, ms, cs):
    _field(x, y, ms, cs, lambda across, up: (-across, -up))


def plot_gradient_field__unlisted_arrows_along_the_contours(x, y, ms, cs):
    _field(x, y, ms, cs, lambda across, up: (-up, across))


def plot_gradient_field__unlisted_one_slope_halved(x, y, ms, cs):
    _field(x, y, ms, cs, lambda across, up: (across / 2, up))


def plot_gradient_field__last_row_of_arrows(x, y, ms, cs):
    _field(x, y, ms, cs, lambda across, up: (across * (cs > cs[0]), up * (cs > cs[0])))


def steepest_and_level__divided_by_one_part(gradient):
    a, b = gradient.tolist()
    return gradient / math.hypot(a, b), np.array([-b / a, 1]) / math.hypot(b / a, 1)
