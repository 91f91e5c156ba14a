"""Right answers in plain loops, with other parameter names, printing as they go."""

import math


def standardize(table):
    centres, spreads = [], []
    for j in range(len(table[0])):
        total = squares = 0
        for row in table:
            total += row[j]
            squares += row[j] ** 2
        centres.append(total / len(table))
        spreads.append(math.sqrt((squares - total**2 / len(table)) / (len(table) - 1)))
        print("column", j, centres[j], spreads[j])
    for row in table:
        for j in range(len(row)):
            row[j] = (row[j] - centres[j]) / spreads[j]
    return table, centres, spreads


def predict(table, weights, bias):
    guesses = []
    for row in table:
        guess = bias
        for value, weight in zip(row, weights):
            guess += value * weight
        guesses.append(guess)
    print(len(guesses), "predictions")
    return guesses


def cost_gradient(table, targets, weights, bias):
    slopes, bias_slope = [0] * len(weights), 0
    for row, target, guess in zip(table, targets, predict(table, weights, bias)):
        share = -2 * (target - guess) / len(table)
        bias_slope += share
        for j in range(len(weights)):
            slopes[j] += share * row[j]
    return slopes, bias_slope


def fit_linear(table, targets, rate, count):
    weights, bias = [0] * len(table[0]), 0
    taken = 0
    while taken < count:
        slopes, bias_slope = cost_gradient(table, targets, weights, bias)
        for j in range(len(weights)):
            weights[j] -= rate * slopes[j]
        bias -= rate * bias_slope
        taken += 1
        print(taken, weights, bias)
    return weights, bias


def fit_minibatch(table, targets, rate, groups):
    weights, bias = [0] * len(table[0]), 0
    for group in groups:
        rows, wanted = [table[i] for i in group], [targets[i] for i in group]
        slopes, bias_slope = cost_gradient(rows, wanted, weights, bias)
        weights = [weight - rate * slope for weight, slope in zip(weights, slopes)]
        bias -= rate * bias_slope
        print(group, weights, bias)
    return [weights, bias]
