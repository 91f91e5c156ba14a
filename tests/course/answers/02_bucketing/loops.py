import matplotlib.pyplot as plt


def get_buckets(first, last, how_many):
    step = (last - first) / (how_many - 1)
    fences, middles = [first - step / 2], []
    for _ in range(how_many):
        fences.append(fences[-1] + step)
        middles.append((fences[-2] + fences[-1]) / 2)
        print(fences[-1], middles[-1])
    return fences, middles


def bucket_count(data, fences):
    tally = [0] * (len(fences) - 1)
    for item in data:
        print("placing", item)
        for k in range(1, len(fences)):
            if item > fences[k - 1] and not item > fences[k]:
                tally[k - 1] += 1
                break
    return tally


def histogram(data, how_many):
    data.sort()
    fences, middles = get_buckets(data[0], data[-1], how_many)
    return [middles, bucket_count(data, fences)]


def counts_by_species(data, names, how_many):
    fences, middles = get_buckets(min(data), max(data), how_many)
    piles = {}
    for item, name in zip(data, names):
        print(item, name)
        piles.setdefault(name, []).append(item)
    return middles, {name: bucket_count(pile, fences) for name, pile in piles.items()}


def plot_grouped_bars(middles, tallies):
    step = (middles[1] - middles[0]) / (len(tallies) + 1)
    for k, name in enumerate(sorted(tallies)):
        for j in range(len(middles)):
            print(name, j)
            label = name if j == 0 else None
            plt.bar(middles[j] + k * step, tallies[name][j], step, color=f"C{k}", label=label)
    plt.xlabel("size")
    plt.ylabel("how many")
    plt.legend()
    plt.show()
