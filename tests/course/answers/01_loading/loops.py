import matplotlib.pyplot as plt

HEADINGS = ["sepal_length", "sepal_width", "petal_length", "petal_width", "species"]


def cleanup(text):
    text = text.strip()
    print("cleaning", text)
    if text[:5] == "Iris-":
        return text[5:]
    try:
        number = float(text)
    except ValueError:
        return text
    return number


def load_rows(filename):
    table = []
    with open(filename) as handle:
        handle.readline()
        for line in handle:
            pieces = line.split(",")
            if len(pieces) == 5:
                flower = []
                for piece in pieces:
                    flower.append(cleanup(piece))
                print(flower)
                table.append(flower)
    return table


def group_measurements(table):
    nested = {}
    while table:
        flower = table.pop(0)
        place = 0
        for leaf in ["sepal", "petal"]:
            for way in ["length", "width"]:
                sizes = nested.setdefault(flower[4], {}).setdefault(leaf, {}).setdefault(way, [])
                sizes.append(flower[place])
                print(leaf, way, flower[place])
                place += 1
    return nested


def load_arrays(filename):
    import numpy

    table = load_rows(filename)
    numbers, names = numpy.zeros((len(table), 4)), []
    for i in range(len(table)):
        for j in range(4):
            numbers[i, j] = table[i][j]
        names.append(table[i][4])
    return [numbers, names]


def load_frame(filename):
    import pandas

    columns = {heading: [] for heading in HEADINGS}
    for flower in load_rows(filename):
        for heading, entry in zip(HEADINGS, flower):
            columns[heading].append(entry)
    return pandas.DataFrame(columns)


def select_species(numbers, names, wanted):
    kept = []
    for i in range(len(names)):
        print(i, names[i])
        if names[i] == wanted:
            kept.append(list(numbers[i]))
    return kept


def plot_species_scatter(df, across, up):
    styles = {"setosa": "r.", "versicolor": "g.", "virginica": "b."}
    seen = []
    for i in range(len(df)):
        name = df["species"][i]
        print(name)
        plt.plot(df[across][i], df[up][i], styles[name], label=None if name in seen else name)
        seen.append(name)
    plt.xlabel("across")
    plt.ylabel("up")
    plt.legend()
    plt.show()


def plot_pairs(df):
    _, grid = plt.subplots(4, 4)
    for i in range(4):
        for j in range(4):
            print(i, j)
            for name in sorted(set(df["species"])):
                part = df[df["species"] == name]
                grid[i][j].plot(part[HEADINGS[j]], part[HEADINGS[i]], "o")
    plt.show()
