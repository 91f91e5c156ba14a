"""Right answers by plain loops, printing as they go."""

import math

import matplotlib.pyplot as plt


def numeric_gradient(height, first, second, width):
    slopes = []
    for axis in (0, 1):
        point = [first, second]
        point[axis] -= width / 2
        low = height(*point)
        point[axis] += width
        slopes.append(height(*point) / width - low / width)
        print("slopes so far", slopes)
    return slopes


def directional_change(height, first, second, along_first, along_second):
    total = 0
    for side in (-1, 1):
        total += side * height(first + side * 0.5 * along_first, second + side * 0.5 * along_second)
        print(side, total)
    return total


def grad_c(xs, ys, slope, intercept):
    total = 0
    for i in range(len(xs)):
        total += 2 * (slope * xs[i] + intercept - ys[i])
        print(i, total)
    return total


def grad_m(xs, ys, slope, intercept):
    total = 0
    for a, b in zip(xs, ys):
        total += 2 * slope * a * a + 2 * intercept * a - 2 * a * b
        print(a, b, total)
    return total


def steepest_and_level(slopes):
    angle = math.atan2(slopes[1], slopes[0])
    directions = []
    for turned in (angle, angle - math.pi / 2):
        directions.append([math.cos(turned), math.sin(turned)])
        print(directions)
    return directions


def plot_gradient_field(xs, ys, slopes, intercepts):
    plt.figure(figsize=(6, 6))
    heights = []
    for slope in slopes:
        heights.append([])
        for intercept in intercepts:
            heights[-1].append(sum((b - slope * a - intercept) ** 2 for a, b in zip(xs, ys)))
            up, across = grad_m(xs, ys, slope, intercept), grad_c(xs, ys, slope, intercept)
            shrink = 0.3 / math.hypot(up, across)
            plt.arrow(intercept, slope, across * shrink, up * shrink, head_width=0.05)
    plt.contour(intercepts, slopes, heights, 15)
    plt.axis("equal")
    plt.xlabel("c")
    plt.ylabel("m")
    plt.show()
