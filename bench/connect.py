"""Metaphors, Connect and rituals: known chains, reach, proofs and speed.

`--calibrate` rewrites the table that turns a chain's cost into its strength. `--read SEED` prints
fifty chains and fifty lists of metaphors to be judged by eye.
"""

import argparse
import random
import statistics
from collections import Counter
from itertools import islice
from multiprocessing import get_context

from bench import connect_checker
from bench.measure import cases, p95_ms, report
from gametable.ritual import RitualQuery, plan_ritual
from kabbalah import connect, metaphors
from kabbalah.connect import ConnectQuery, find_chains
from kabbalah.connect.reach import Bans
from kabbalah.connect.search import routes_between
from kabbalah.connect.strength import CALIBRATION
from kabbalah.connect.tuning import HIGHEST_COST
from kabbalah.metaphors import MetaphorQuery, find_metaphors
from wordlists.english import Kind, lexicon
from wordlists.offensive import is_offensive
from wordlists.word_classes import word_classes

PAIRS = 500
CALIBRATION_PAIRS = 2000
SHARE_OF_NAMES = 0.25
LEAST_ZIPF = 3.7
# What each kind of known chain must contain, going by how the cases describe it.
EXPECTED = {
    "=": "gematria",
    "atbash": "temurah",
    "shifted": "temurah",
    "consonants": "skeleton",
    "name means": "name",
    "lock": "sense",
}


def common_words(seed):
    """An endless random stream of common nouns and names."""
    english, classes, chance = lexicon(), word_classes(), random.Random(seed)
    rows = [row for row in english.rows.values() if english.zipfs[row] >= LEAST_ZIPF]
    words = sorted(english.words[row] for row in rows if not is_offensive(english.keys[row]))
    nouns = [word for word in words if classes.get(word) == "N" and len(word) > 2]
    names = [
        w
        for w in words
        if english.kinds[english.rows[w.lower()]] == Kind.NAME and w.istitle() and len(w) > 2
    ]
    while True:
        yield chance.choice(names if chance.random() < SHARE_OF_NAMES else nouns)


def random_pairs(seed, count):
    stream, pairs = common_words(seed), []
    while len(pairs) < count:
        one, other = next(stream), next(stream)
        if one.lower() != other.lower():
            pairs.append((one, other))
    return pairs


def chains(pair):
    return find_chains(ConnectQuery(source=pair[0], target=pair[1])).chains


def in_parallel(function, pairs):
    """For the measures that are not timings."""
    connect.warm_up()
    with get_context("fork").Pool() as pool:
        return pool.map(function, pairs)


def best_cost(pair):
    routes = routes_between(*pair, Bans())
    return routes[0].cost if routes else float("inf")


def calibrate():
    costs = in_parallel(best_cost, random_pairs("calibrate", CALIBRATION_PAIRS))
    marks = [step / 4 for step in range(int(4 * HIGHEST_COST) + 1)]
    rows = (f"{mark}\t{sum(cost > mark for cost in costs) / len(costs):.4f}\n" for mark in marks)
    CALIBRATION.write_text(
        f"# A cost, and the share of {len(costs)} random pairs whose best chain costs more.\n"
        "# Written by `python -m bench.connect --calibrate`.\n" + "".join(rows)
    )


def read(seed):
    best = ((pair, chain) for pair in random_pairs(seed, 100) for chain in chains(pair)[:1])
    for pair, chain in islice(best, 50):
        print(f"{' / '.join(pair)} {chain.strength:.2f}:", *(step.why for step in chain.steps))
    stream = common_words(seed)
    for word in (next(stream) for _ in range(50)):
        print(f"{word}:", *(m.why for m in find_metaphors(MetaphorQuery(q=word, limit=4)).results))


def known_chains():
    """Each known chain that is among the first five, and how many there are to find."""
    rows = [row for row in cases("wordplay.tsv") if row["kind"] == "connect"]
    found = []
    for row in rows:
        kind = next(kind for cue, kind in EXPECTED.items() if cue in row["expected"])
        for chain in chains(row["input"].split(", ")):
            crux = [step for step in chain.steps if step.kind == kind]
            if any(is_the_known_step(step, row["expected"]) for step in crux):
                found.append(chain)
                break
    return found, len(rows)


def is_the_known_step(step, expected):
    if step.kind == "gematria":
        return f"= {step.proof.value} =" in expected
    if step.kind == "temurah":
        return step.proof.method == ("atbash" if "atbash" in expected else "avgad")
    return step.kind != "sense" or step.source in expected


def main():
    connect.warm_up()
    metaphors.warm_up()
    known, wanted = known_chains()
    results = in_parallel(chains, random_pairs("measure", PAIRS))
    every = known + [chain for result in results for chain in result]
    verdicts = [each for chain in every for each in connect_checker.verdicts(chain.model_dump())]
    for step, holds in verdicts:
        if not holds:
            print("Not verified:", step["why"])
    kinds = Counter(step["kind"] for step, _ in verdicts)
    best = [result[0].strength if result else 0 for result in results]
    stream = common_words("speed")
    scenes = [" ".join(next(stream) for _ in range(size)) for size in [1, 1, 2, 6] * 50]
    rituals = [
        RitualQuery(
            target=next(stream),
            effect=next(stream),
            things=", ".join(next(stream) for _ in range(10)),
        )
        for _ in range(10)
    ]
    report(
        "Metaphors, Connect and rituals",
        [
            (
                "Known chains among the first five",
                f"{wanted} of {wanted}",
                f"{len(known)} of {wanted}",
            ),
            (
                "Their median strength",
                "above 0.9",
                f"{statistics.median(c.strength for c in known):.3f}",
            ),
            (
                f"Of {PAIRS} random pairs, those with a chain",
                "90%",
                f"{sum(map(bool, results)) / PAIRS:.1%}",
            ),
            (
                "Their median strength, as a check on the calibration",
                "0.5",
                f"{statistics.median(best):.2f}",
            ),
            ("Most steps in a chain", "5", max(len(chain.steps) for chain in every)),
            (
                f"Letter and number steps verified ({', '.join(sorted(kinds))})",
                "all",
                f"{sum(holds for _, holds in verdicts):,} of {len(verdicts):,}",
            ),
            (
                "Metaphors, p95",
                "150 ms",
                f"{p95_ms(lambda q: find_metaphors(MetaphorQuery(q=q)), scenes):.0f} ms",
            ),
            ("Connect, p95", "1,000 ms", f"{p95_ms(chains, random_pairs('speed', 60)):.0f} ms"),
            (
                "A ritual with ten things, slowest of ten",
                "2,000 ms",
                f"{p95_ms(plan_ritual, rituals):.0f} ms",
            ),
        ],
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calibrate", action="store_true")
    parser.add_argument("--read", metavar="SEED")
    options = parser.parse_args()
    if options.calibrate:
        calibrate()
    elif options.read:
        read(options.read)
    else:
        main()
