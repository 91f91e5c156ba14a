"""Right answers by plain loops, printing as they go."""

import matplotlib.pyplot as plt


def squared_errors(xs, ys, slope, intercept):
    total = 0
    for a, b in zip(xs, ys):
        total += (slope * a + intercept - b) ** 2
    return total


def descent_step(xs, ys, slope, intercept, rate):
    new_slope, new_intercept = slope, intercept
    for i in range(len(xs)):
        miss = slope * xs[i] + intercept - ys[i]
        new_slope -= 2 * rate * miss * xs[i]
        new_intercept -= 2 * rate * miss
    print("moved to", new_slope, new_intercept)
    return [new_slope, new_intercept]


def gradient_descent(xs, ys, slope, intercept, rate, small, limit):
    count = 0
    verdict = None
    while verdict is None:
        before = [slope, intercept]
        slope, intercept = descent_step(xs, ys, slope, intercept, rate)
        count += 1
        print("step", count)
        if not (-1e12 <= slope <= 1e12 and -1e12 <= intercept <= 1e12):
            verdict = "diverged"
        elif -small <= before[0] - slope <= small and -small <= before[1] - intercept <= small:
            verdict = "converged"
        elif count == limit:
            verdict = "max_steps"
    return [slope, intercept, count, verdict]


def largest_stable_eta(xs):
    squares = total = count = 0
    for value in xs:
        squares += value * value
        total += value
        count += 1
        print(squares, total, count)
    trace, determinant = squares + count, squares * count - total * total
    return 2 / (trace + (trace * trace - 4 * determinant) ** 0.5)


def plot_descent(xs, ys, slope, intercept, rate, count):
    plt.figure()
    for number in range(count + 1):
        plt.plot(number, squared_errors(xs, ys, slope, intercept), "k.")
        slope, intercept = descent_step(xs, ys, slope, intercept, rate)
    plt.yscale("log")
    plt.xlabel("how many steps")
    plt.ylabel("sum of squares")
    plt.show()


def holdout_errors(xs, ys, seen, unseen):
    sx = sy = sxx = sxy = 0
    for row in seen:
        sx, sy = sx + xs[row], sy + ys[row]
        sxx, sxy = sxx + xs[row] ** 2, sxy + xs[row] * ys[row]
        print("row", row)
    slope = (len(seen) * sxy - sx * sy) / (len(seen) * sxx - sx * sx)
    intercept = (sy - slope * sx) / len(seen)
    errors = []
    for rows in (seen, unseen):
        total = squared_errors([xs[r] for r in rows], [ys[r] for r in rows], slope, intercept)
        errors.append(total / len(rows))
    return errors
