"""Right answers by plain loops and one-pass formulas, printing as they go."""

import math

import matplotlib.pyplot as plt


def mean(numbers):
    average = 0
    for count, number in enumerate(numbers, start=1):
        average += (number - average) / count
        print("mean so far", average)
    return average


def standard_deviation(numbers):
    total = squares = 0
    for number in numbers:
        total += number
        squares += number * number
        print(total, squares)
    return ((squares - total * total / len(numbers)) / (len(numbers) - 1)) ** 0.5


def correlation(first, second):
    size = len(first)
    sa = sb = saa = sbb = sab = 0
    for i in range(size):
        a, b = first[i], second[i]
        sa, sb, saa, sbb, sab = sa + a, sb + b, saa + a * a, sbb + b * b, sab + a * b
        print(i, sab)
    return (size * sab - sa * sb) / math.sqrt((size * saa - sa**2) * (size * sbb - sb**2))


def plot_correlation(first, second):
    for a, b in zip(first, second):
        print(a, b)
        plt.plot(a, b, "k.")
    plt.title("The correlation is " + str(correlation(first, second)))
    plt.xlabel("first")
    plt.ylabel("second")
    plt.show()


def normal_pdf(at, centre, spread):
    variance = spread * spread
    print("variance", variance)
    return (2 * math.pi * variance) ** -0.5 * math.e ** (-0.5 * (at - centre) ** 2 / variance)


def normal_cdf(at, centre, spread):
    z = (at - centre) / spread
    print("z", z)
    return 0.5 + 0.5 * math.erf(z / 2**0.5)


def tail_probability(numbers, limit):
    below = normal_cdf(limit, mean(numbers), standard_deviation(numbers))
    print("below", below)
    return 1 - below


def plot_normal_fit(numbers, buckets):
    low, high = min(numbers), max(numbers)
    step = (high - low) / (buckets - 1)
    for i in range(buckets):
        middle = low + i * step
        inside = [v for v in numbers if middle - step / 2 < v <= middle + step / 2]
        print(middle, len(inside))
        plt.bar(middle, len(inside), width=step, color="grey")
    centre, spread = mean(numbers), standard_deviation(numbers)
    across, up = [], []
    for i in range(101):
        across.append(low + (high - low) * i / 100)
        up.append(normal_pdf(across[-1], centre, spread) * step * len(numbers))
    plt.plot(across, up, "r-")
    plt.xlabel("value")
    plt.ylabel("how many")
    plt.show()
