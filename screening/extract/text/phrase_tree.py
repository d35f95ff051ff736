"""Phrases as a tree of their words, which is walked from every place in a text at once."""

import numpy as np
import pandas as pd

from screening.extract.text.tokens import Ints


class PhraseTree:
    """Words are numbers below `words`. Each opening of a phrase is a node, and that of one word has the word's number.

    The phrases lie in `codes`, each from its `first` to its `stop`. Their nodes are `entries`; an empty one has 0.
    """

    def __init__(self, codes: Ints, first: Ints, stop: Ints, words: int) -> None:
        self._words, self.size = words, words
        self.entries = np.where(first < stop, codes[first], 0)
        branches = [np.zeros(0, np.intp)]
        for depth in range(1, (stop - first).max(initial=0)):
            rows = np.flatnonzero(first + depth < stop)
            number, distinct = pd.factorize(self._branch(self.entries[rows], codes[first[rows] + depth]))
            self.entries[rows] = self.size + number
            self.size += len(distinct)
            branches.append(distinct)
        self._branches = pd.Index(np.concatenate(branches))  # in the order of the nodes that they lead to
        self._entry = np.zeros(self.size, np.intp)  # of each node; 0 where no phrase ends
        self._entry[self.entries] = self.entries
        self._goes_on, self._follows = np.zeros(self.size, np.bool_), np.zeros(words, np.bool_)
        nodes, next_words = np.divmod(self._branches.to_numpy(), words)
        self._goes_on[nodes] = self._follows[next_words] = True

    def _branch(self, nodes: Ints, next_words: Ints) -> Ints:
        return nodes * self._words + next_words

    def single(self, codes: Ints) -> Ints:
        """The entry of each word by itself."""
        return self._entry.take(codes)

    def longer(self, codes: Ints) -> Ints:
        """Three rows: the entry, start and stop of every match of more than one word, the shortest first.

        The last word must be in no phrase.
        """
        first = np.flatnonzero(self._goes_on.take(codes[:-1]) & self._follows.take(codes[1:]))
        node, length, found = codes[first], 1, [np.zeros((3, 0), np.intp)]
        while len(first):
            branch = self._branches.get_indexer(pd.Index(self._branch(node, codes[first + length]), copy=False))
            taken = np.flatnonzero(branch >= 0)
            first, node, length = first[taken], branch[taken] + self._words, length + 1
            ends = np.flatnonzero(self._entry[node])
            found.append(np.array([node[ends], first[ends], first[ends] + length]))
            going_on = np.flatnonzero(self._goes_on[node])
            first, node = first[going_on], node[going_on]
        return np.concatenate(found, axis=1)


def leftmost_longest(first: Ints, stop: Ints) -> Ints:
    """Which of these matches a reader takes who goes from the left, always takes the longest, and reads on after it."""
    order = np.argsort(first, kind="stable")  # of those with one start, the longest stays last
    order = order[np.diff(first[order], append=-1) != 0]
    first, stop = first[order], stop[order]
    is_taken = first >= np.r_[0, np.maximum.accumulate(stop)][:-1]
    in_doubt = np.flatnonzero(~is_taken | ~np.roll(is_taken, -1))  # the few that overlap another
    end = 0
    for row, own_first, own_stop in zip(*np.array([in_doubt, first[in_doubt], stop[in_doubt]]).tolist(), strict=True):
        if own_first >= end:
            is_taken[row], end = True, own_stop
    return order[is_taken]
