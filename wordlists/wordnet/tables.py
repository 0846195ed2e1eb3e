"""WordNet's packed tables. They are only ever read, so any number of threads may share them."""

from bisect import bisect_left

from wordlists.derived import disk_cached
from wordlists.packed import Groups, Lines, integers
from wordlists.store import read_arrays, unpack_strings


class Tables:
    _STRIDE = 16

    def __init__(self) -> None:
        arrays = read_arrays("wordnet.npz")
        self.words = Lines(arrays["words"])
        self.entries = Groups(arrays["entry_sizes"])
        self.entry_senses = integers(arrays["entry_senses"])
        self.entry_counts = integers(arrays["entry_counts"])
        self.lemmas = Lines(arrays["lemmas"])
        self.definitions = Lines(arrays["definitions"])
        self.domains = arrays["domains"].tobytes()
        self.links = Groups(arrays["link_sizes"])
        self.link_relations = arrays["link_relations"].tobytes()
        self.link_senses = integers(arrays["link_senses"])
        self.irregular: dict[str, list[tuple[str, str]]] = {}
        for line in unpack_strings(arrays["irregular"]):
            form, pos, base = line.split("\t")
            self.irregular.setdefault(form, []).append((pos, base))
        self._signposts = [self.words[n] for n in range(0, len(self.words), self._STRIDE)]

    def word_of(self, entry: int) -> str:
        return self.words[self.entries.owner(entry)]

    def entries_of(self, word: str) -> range:
        """The rows that pair a folded word with each of its senses."""
        end = min(bisect_left(self._signposts, word) * self._STRIDE, len(self.words) - 1)
        number = bisect_left(self.words, word, max(0, end - self._STRIDE), end)
        return self.entries[number] if self.words[number] == word else range(0)


class Weights:
    """How well known each entry is, and the entries that definitions use. Shares are per cent."""

    def __init__(self) -> None:
        arrays = read_arrays("wordnet-weights.npz")
        self.known = arrays["known"].tobytes()
        self.mentions = Groups(arrays["mention_sizes"])
        self.mention_entries = integers(arrays["mention_entries"])
        self.mention_closeness = arrays["mention_closeness"].tobytes()


tables = disk_cached(Tables)
weights = disk_cached(Weights)
