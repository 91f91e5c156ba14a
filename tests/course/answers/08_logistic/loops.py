"""Right answers in plain loops, with other parameter names, printing as they go."""

import math

import matplotlib.pyplot as plt


def score_of(row, weights, bias):
    total = bias
    for value, weight in zip(row, weights):
        total += value * weight
    return total


def sigmoid(scores):
    chances = []
    for score in scores:
        if score >= 0:
            chances.append(1 / (1 + math.exp(-score)))
        else:
            chances.append(math.exp(score) / (1 + math.exp(score)))
    print(len(chances), "probabilities")
    return chances


def log_loss(table, labels, weights, bias):
    chances = sigmoid([score_of(row, weights, bias) for row in table])
    total = 0
    for chance, label in zip(chances, labels):
        total -= math.log((chance if label == 1 else 1 - chance) + 1e-12)
        print("so far", total)
    return total / len(table)


def log_loss_gradient(table, labels, weights, bias):
    chances = sigmoid([score_of(row, weights, bias) for row in table])
    slopes, bias_slope = [0] * len(weights), 0
    for row, chance, label in zip(table, chances, labels):
        bias_slope += (chance - label) / len(table)
        for j in range(len(weights)):
            slopes[j] += (chance - label) * row[j] / len(table)
    return slopes, bias_slope


def fit_logistic(table, labels, rate, count):
    weights, bias = [0] * len(table[0]), 0
    for taken in range(1, count + 1):
        slopes, bias_slope = log_loss_gradient(table, labels, weights, bias)
        for j in range(len(weights)):
            weights[j] -= rate * slopes[j]
        bias -= rate * bias_slope
        print(taken, weights, bias)
    return weights, bias


def accuracy(table, labels, weights, bias):
    right = 0
    for row, label in zip(table, labels):
        call = 1 if score_of(row, weights, bias) >= 0 else 0
        print(call, label)
        if call == label:
            right += 1
    return right / len(table)


def plot_decision_boundary(table, labels, weights, bias):
    for row, label in zip(table, labels):
        plt.plot(row[0], row[1], "go" if label else "rs")
    low, high = min(row[0] for row in table), max(row[0] for row in table)
    lengths = [low + (high - low) * i / 10 for i in range(-1, 12)]
    plt.plot(lengths, [(-bias - weights[0] * length) / weights[1] for length in lengths], "k--")
    plt.xlabel("length")
    plt.ylabel("width")
    plt.show()
