"""Clean studies, and their right answers by the textbook formulas."""

from collections import Counter
from dataclasses import dataclass

NOUNS = """
    cat rat bat dog frog fox horse mouse moose goose duck swan eagle owl bear deer wolf lion tiger zebra
    camel otter seal whale shark trout crab snail spider beetle apple pear peach plum lemon melon grape cherry
    onion carrot bread cheese butter honey coffee chair table sofa lamp clock mirror window door house
    castle bridge tower tunnel road river lake forest desert island mountain valley cloud rain snow train
    truck tram bus bicycle boat rocket tractor piano violin drum flute guitar hammer saw knife spoon bottle
    basket pencil paper rose tulip oak pine maple willow moss fern cactus daisy
""".split()  # noqa: SIM905
SHORT_SCALES = [
    ["yes", "no"],
    ["ja", "nein"],
    ["sim", "não"],
    ["да", "нет"],
    ["positive", "negative"],
    ["present", "absent"],
    ["include", "exclude", "maybe"],
    ["low", "medium", "high"],
    ["léger", "modéré", "sévère"],
    ["hypodense", "isodense", "hyperdense"],
    ["陽性", "陰性", "保留"],
    ["none", "mild", "moderate", "severe"],
    ["benigno", "atípico", "sospechoso", "maligno"],
    ["never", "rarely", "sometimes", "often", "always"],
    ["very unlikely", "unlikely", "neutral", "likely", "very likely"],
]
RATERS = [
    ["Reader A", "Reader B", "Reader C", "Reader D", "Reader E", "Reader F"],
    ["r1", "r2", "r3", "r4", "r5", "r6"],
    ["nurse", "doctor", "student", "resident", "consultant", "model"],
    ["Befunder 1", "Befunder 2", "Befunder 3", "Befunder 4", "Befunder 5", "Befunder 6"],
    ["AB", "CK", "JM", "LT", "RS", "WV"],
]
ID_HEADINGS = ["id", "Patient", "Case no.", "Probe", "dossier", "muestra", "doc", "#"]
ID_PATTERNS = ["{}", "P{}", "S-{:04d}", "10{:03d}", "img_{}.png"]


@dataclass(frozen=True)
class Study:
    kind: str  # words, numbers or codes
    scale: list
    raters: list
    id_heading: str
    ids: list
    rows: list  # each item's labels, with "" for a gap

    @property
    def path(self):
        return "/v1/agreement" if len(self.raters) == 2 else "/v1/panel"


def _scale(random, kind, k):
    if kind == "numbers":
        start = random.choice([0, 1, 1])
        return [str(number) for number in range(start, start + k)]
    if kind == "codes":
        pattern = random.choice(["C{:02d}", "T{}", "K5{}.1", "class_{}"])
        return [pattern.format(number) for number in range(1, k + 1)]
    fitting = [scale for scale in SHORT_SCALES if len(scale) == k]
    return random.choice(fitting) if fitting else random.sample(NOUNS, k)


def study(random):
    """Each rater gives an item's true category, or else errs: to a neighbour on a short scale of numbers."""
    kind = random.choice(["words", "words", "numbers", "codes"])
    k = random.choice([2, 2, 2, 3, 3, 4, 5, 5, random.randint(6, 12), random.randint(13, 100)])
    n = random.choice([random.randint(10, 20), random.randint(21, 60), random.randint(61, 400)])
    scale, raters = _scale(random, kind, k), random.choice(RATERS)[: random.choice([2, 2, 2, 3, 3, 4, 5, 6])]
    shares = [random.gammavariate(3, 1) for _ in scale]
    accuracy, gaps = random.uniform(0.55, 0.95), random.choice([0, 0, 0.05]) * (len(raters) > 2)

    def label(true):
        if random.random() < gaps:
            return ""
        if random.random() < accuracy:
            return scale[true]
        if kind == "numbers" and 2 < k < 12:
            return scale[min(max(true + random.choice([-1, 1]), 0), k - 1)]
        return random.choices(scale, shares)[0]

    rows = [[label(true) for _ in raters] for true in random.choices(range(k), shares, k=n)]
    pattern = random.choice(ID_PATTERNS)
    made = Study(
        kind, scale, raters, random.choice(ID_HEADINGS), [*map(pattern.format, range(1, n + 1))], rows
    )
    return made if all(len(set(column) - {""}) > 1 for column in zip(*rows, strict=True)) else study(random)


def cohen(rows, distance=lambda first, second: first != second):
    """Cohen (1960, 1968)."""
    pairs = [row for row in rows if all(row)]
    firsts, seconds = (Counter(side) for side in zip(*pairs, strict=True))
    expected = sum(distance(a, b) * firsts[a] * seconds[b] for a in firsts for b in seconds) / len(pairs)
    return 1 - sum(distance(a, b) for a, b in pairs) / expected


def fleiss(rows):
    """Fleiss (1971), with gaps as in Gwet (2014)."""
    items = [counts for row in rows if (counts := Counter(filter(None, row))).total() > 1]
    observed, shares = 0, Counter()
    for counts in items:
        size = counts.total()
        observed += sum(count * (count - 1) for count in counts.values()) / (size * (size - 1) * len(items))
        shares.update({label: count / size / len(items) for label, count in counts.items()})
    chance = sum(share**2 for share in shares.values())
    return (observed - chance) / (1 - chance)


def icc(rows):
    """ICC(2,1) of Shrout and Fleiss (1979)."""
    n, k = len(rows), len(rows[0])
    mean = sum(map(sum, rows)) / (n * k)
    items = k * sum((sum(row) / k - mean) ** 2 for row in rows)
    raters = n * sum((sum(column) / n - mean) ** 2 for column in zip(*rows, strict=True))
    error = (sum((score - mean) ** 2 for row in rows for score in row) - items - raters) / ((n - 1) * (k - 1))
    return (items / (n - 1) - error) / (
        items / (n - 1) + (k - 1) * error + k * (raters / (k - 1) - error) / n
    )
