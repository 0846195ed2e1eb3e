import numpy as np
import pytest

from kabbalah import meaning
from wordlists.vectors import vectors


def test_the_cosine_kernel_equals_plain_arithmetic():
    rows, vector = np.arange(0, 100_000, 97, dtype=np.int32), meaning.embed("a stormy sea")
    assert meaning.cosines(rows, vector) == pytest.approx(vectors().unit(rows) @ vector, abs=1e-3)
    assert meaning.cosines(meaning.vector_rows(["qzxv"]), vector) == [0]


def test_related_words_are_closer_than_unrelated_ones():
    assert meaning.relatedness("snake", "serpent") > 0.35
    assert meaning.relatedness("snake", "invoice") < 0.2
    hearse, teapot = meaning.closeness(meaning.vector_rows(["hearse", "teapot"]), "death")
    assert hearse > 0.3 > teapot


@pytest.mark.parametrize(
    ("british", "american"),
    [("Honour", "honor"), ("my neighbour's plough", "my neighbor plow"), ("realise", "realize")],
)
def test_a_british_spelling_means_what_the_american_does(british, american):
    assert meaning.relatedness(british, american) == pytest.approx(1)
