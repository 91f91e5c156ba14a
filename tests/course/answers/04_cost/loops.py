"""Right answers by plain loops and raw sums, printing as they go."""

import random

import matplotlib.pyplot as plt


def dot(first, second):
    total = 0
    for i in reversed(range(len(first))):
        total += first[i] * second[i]
        print(i, total)
    return total


def squared_length(entries):
    total = 0
    for entry in entries:
        total += entry**2
        print(total)
    return total


def train_test_indices(rows, share, start):
    random.seed(start)
    left, taken = list(range(rows)), []
    while len(taken) < int(rows * share):
        taken.append(left.pop(random.randrange(len(left))))
        print("took", taken[-1])
    return [taken, left]


def cost(across, up, slope, intercept):
    total = 0
    for a, b in zip(across, up):
        total += (slope * a + intercept - b) ** 2
        print(total)
    return total


def best_fit(across, up):
    size = len(across)
    sa = sb = saa = sab = 0
    for a, b in zip(across, up):
        sa, sb, saa, sab = sa + a, sb + b, saa + a * a, sab + a * b
        print(sa, sb)
    determinant = size * saa - sa * sa
    return [(size * sab - sa * sb) / determinant, (saa * sb - sa * sab) / determinant]


def plot_fit(across, up, slope, intercept):
    heights = []
    for a, b in zip(across, up):
        plt.plot(a, b, "k.")
        heights.append(slope * a + intercept)
        print(a, heights[-1])
    plt.plot(across, heights)
    plt.xlabel("across")
    plt.ylabel("up")
    plt.show()


def r_squared(across, up, slope, intercept):
    lazy = squared_length(up) - sum(up) ** 2 / len(up)
    print("lazy", lazy)
    return (lazy - cost(across, up, slope, intercept)) / lazy


def cost_grid(across, up, slopes, intercepts):
    table = []
    for slope in slopes:
        table.append([cost(across, up, slope, intercept) for intercept in intercepts])
        print(table[-1])
    return table


def plot_cost_contours(across, up, slopes, intercepts):
    lines = plt.contour(intercepts, slopes, cost_grid(across, up, slopes, intercepts), 20)
    plt.clabel(lines)
    plt.xlabel("intercept")
    plt.ylabel("slope")
    plt.show()
