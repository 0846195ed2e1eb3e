"""Finding the keys that match a skeleton, and the words filed under them."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, Self

import numpy as np
from numpy.typing import NDArray

from kabbalah.skeletons.consonants import CONSONANTS
from wordlists.packed import ranges
from wordlists.store import Arrays

Ids = NDArray[np.intp]
Match = Literal["same", "permuted", "contains", "within", "bank"]

SPELLING, SOUND = 1, 2
"""The flags on a skeleton's entry: how the word was read to give it."""

_PARTS = ("keys", "rows", "flags", "starts", "lengths")
_BITS = np.zeros(256, np.uint32)
_BITS[list(CONSONANTS.encode())] = 1 << np.arange(len(CONSONANTS))
# A key's sum of these stands for its consonants in any order.
_RANDOM = np.random.default_rng(22).integers(1, 2**57, 256, dtype=np.uint64)
_RANDOM[0] = 0


def mask_of(key: str) -> int:
    return sum(1 << CONSONANTS.index(consonant) for consonant in set(key))


def _codes(keys: NDArray[np.bytes_]) -> NDArray[np.uint8]:
    return keys.view(np.uint8).reshape(len(keys), keys.itemsize)


class Postings:
    """Sorted ASCII keys, each with its entries. An entry is a word's row and some flags."""

    def __init__(
        self, keys: NDArray[np.bytes_], rows: NDArray[np.int32], flags: NDArray[np.uint8]
    ) -> None:
        """Entries may repeat, and then their flags are merged. Empty keys are left out."""
        order = self._sorting(keys, rows)
        order = order[_codes(keys)[order, 0] > 0]
        keys, rows = keys[order], rows[order]
        new_key = np.append(True, keys[1:] != keys[:-1])
        new_entry = np.flatnonzero(new_key | np.append(True, rows[1:] != rows[:-1]))
        self.keys = keys[new_key]
        self.rows = rows[new_entry]
        self.flags = np.bitwise_or.reduceat(flags[order], new_entry)
        self.starts = np.append(np.flatnonzero(new_key[new_entry]), len(new_entry))
        self.lengths = np.count_nonzero(self.codes, axis=1).astype(np.uint8)

    @property
    def codes(self) -> NDArray[np.uint8]:
        return _codes(self.keys)

    def stored(self, name: str) -> Arrays:
        return {f"{name}_{part}": getattr(self, part) for part in _PARTS}

    @classmethod
    def restored(cls, arrays: Arrays, name: str) -> Self:
        postings = cls.__new__(cls)
        vars(postings).update({part: arrays[f"{name}_{part}"] for part in _PARTS})
        return postings

    @staticmethod
    def _sorting(keys: NDArray[np.bytes_], rows: NDArray[np.int32]) -> Ids:
        # Eight bytes at a time as integers, which numpy sorts far faster than strings.
        padded = keys.astype(f"S{-(-keys.itemsize // 8) * 8}", copy=False)
        return np.lexsort((rows, *padded.view(">u8").reshape(len(keys), -1).T[::-1]))

    def key(self, key_id: int) -> str:
        return bytes(self.keys[key_id]).decode()

    def find(self, keys: Sequence[str]) -> tuple[Ids, Ids]:
        """The ids of those of `keys` that are here, and beside each its position in `keys`."""
        fitting = [key if len(key) <= self.keys.itemsize else "" for key in keys]
        wanted = np.array(fitting, self.keys.dtype)
        ids = np.minimum(self.keys.searchsorted(wanted), len(self.keys) - 1)
        found = np.flatnonzero(self.keys[ids] == wanted)
        return ids[found], found

    def entries(self, ids: Ids) -> tuple[Ids, Ids]:
        """The entries under these keys, and beside each its key's position in `ids`."""
        return ranges(self.starts[ids], self.starts[ids + 1])


class SkeletonIndex(Postings):
    """Postings whose keys are skeletons, so that they can be matched in every mode."""

    @cached_property
    def masks(self) -> NDArray[np.uint32]:
        """Which consonants each key holds, a bit each."""
        masks = np.zeros(len(self.keys), np.uint32)
        for column in self.codes.T:
            masks |= _BITS[column]
        return masks

    def bags_of(self, ids: Ids) -> NDArray[np.uint64]:
        """For each key, a number that it shares with its permutations."""
        bags = np.zeros(len(ids), np.uint64)
        for column in self.codes[ids].T:
            bags += _RANDOM[column]
        return bags

    @cached_property
    def _bags(self) -> tuple[NDArray[np.uint64], Ids]:
        bags = self.bags_of(np.arange(len(self.keys)))
        order = np.argsort(bags, kind="stable")
        return bags[order], order

    def matching(self, keys: Sequence[str], match: Match) -> tuple[Ids, Ids]:
        """The ids that match any of `keys`, and beside each the position of the key it matches."""
        if match == "same":
            return self.find(keys)
        if match == "permuted":
            return self._permuting(keys)
        masks = [mask_of(key) for key in keys]
        if match == "contains":
            shortest = min(map(len, keys), default=0)
            fewest = min(map(int.bit_count, masks), default=0)
            shared = np.bitwise_count(self.masks & np.uint32(mask_of("".join(keys))))
            pool = np.flatnonzero((self.lengths >= shortest) & (shared >= fewest))
        else:
            pool = np.flatnonzero(self.masks & ~np.uint32(mask_of("".join(keys))) == 0)
        pool_masks = self.masks[pool]
        found = [np.empty(0, np.intp)]
        for key, mask in zip(keys, masks, strict=True):
            if match == "contains":
                found.append(self._containing(key, pool[pool_masks & mask == mask]))
            else:
                ids = pool[pool_masks & ~np.uint32(mask) == 0]
                found.append(ids if match == "bank" else self._within(key, ids))
        owners = np.repeat(np.arange(len(keys)), [len(ids) for ids in found[1:]])
        return np.concatenate(found), owners

    def _permuting(self, keys: Sequence[str]) -> tuple[Ids, Ids]:
        bags, order = self._bags
        wanted = _RANDOM[_codes(np.array(keys, "S"))].sum(axis=1, dtype=np.uint64)
        places, owners = ranges(bags.searchsorted(wanted), bags.searchsorted(wanted, "right"))
        return order[places], owners

    def _containing(self, key: str, ids: Ids) -> Ids:
        from kabbalah.skeletons.scans import hold_in_order

        found: Ids = ids[hold_in_order(self.codes, ids, np.frombuffer(key.encode(), np.uint8))]
        return found

    def _within(self, key: str, ids: Ids) -> Ids:
        ids = ids[self.lengths[ids] <= len(key)]
        columns = np.ascontiguousarray(self.codes.take(ids, axis=0)[:, : len(key)].T)
        fits = np.ones(len(ids), bool)
        for consonant in set(key):
            fits &= (columns == ord(consonant)).sum(axis=0, dtype=np.uint8) <= key.count(consonant)
        found: Ids = ids[fits]
        return found
