"""Decide whether each mention happened to this patient after this vaccination, and name the cue that says so."""

import numpy as np
from numpy.typing import NDArray

from screening.definitions.language import Status
from screening.extract.grammar.passage import Passage
from screening.extract.grammar.shape import Fits
from screening.extract.text.tokens import Ints, among

ANSWER = "answer"  # the kind of reach after which a cue has done its work


class Scopes:
    """For each piece of the sentences that hold one of `mentions`: the strongest cue that reaches it, and its rule."""

    def __init__(self, passage: Passage, mentions: Ints) -> None:
        self._passage = passage
        self.status: NDArray[np.int8] = np.zeros(len(passage.entry), np.int8)
        self.cue, self.rule = np.zeros((2, len(passage.entry)), np.int32)  # only where there is a status
        cues = passage.lexicon.language.cues
        at, kind = passage.lexicon.cue_links.follow(passage.entry)
        condition_at, condition_of = passage.lexicon.condition_links.follow(passage.entry)
        wanted = np.zeros(passage.sentence[-1] + 1, np.bool_)
        wanted[passage.sentence[np.r_[mentions, condition_at]]] = True
        # A cue that opens a sentence may speak of the one before: "This was ruled out."
        needed = wanted[passage.sentence[at]] | wanted[passage.sentence[np.maximum(at - 2, 0)]]
        at, kind = at[needed], kind[needed]

        conditional = np.array([bool(cue.only_with) for cue in cues])[kind]
        self._mark(at[~conditional], kind[~conditional])
        # A condition that is itself denied or only planned ("will not get the second dose") is not met.
        met = self.status[condition_at] <= Status.POSSIBLE
        conditions = passage.text[condition_at[met]] * len(cues) + condition_of[met]
        conditional &= among(passage.text[at] * len(cues) + kind, conditions)
        self._mark(at[conditional], kind[conditional])

    def _mark(self, at: Ints, kind: Ints) -> None:
        status = np.array([cue.status for cue in self._passage.lexicon.language.cues], np.int8)[kind]
        fits = self._reach(at, kind, status)
        cue, piece = fits.reached()
        # The last assignment stands, so last come the strongest, then cues before the piece, then the nearest.
        order = np.lexsort((-abs(piece - at[cue]), at[cue] < piece, status[cue]))
        order = order[status[cue[order]] >= self.status[piece[order]]]
        piece, cue = piece[order], cue[order]
        self.status[piece], self.cue[piece], self.rule[piece] = status[cue], at[cue], fits.rule[cue]

    def _reach(self, at: Ints, kind: Ints, status: NDArray[np.int8]) -> Fits:
        shape, language = self._passage.clauses, self._passage.lexicon.language
        fits = Fits(*np.zeros((3, len(at)), np.intp))
        answered = np.zeros(len(self.status), np.bool_)
        for number in np.unique(kind).tolist():
            rows, reach = np.flatnonzero((kind == number) & ~answered[at]), language.cues[number].reach
            fits.rule[rows], fits.start[rows], fits.stop[rows] = shape.fit(language.grammar.reaches[reach], at[rows])
            if reach == ANSWER:  # "Hives: No Wheeze: Yes"
                answered[at[rows]] = fits.start[rows] < fits.stop[rows]
        last = fits.stop - 1
        short = np.flatnonzero((status == Status.NEGATED) & (at < last) & (last <= at + 2))
        happened = short[shape.fit(language.grammar.questions["did it happen after all"], last[short]).found]
        fits.stop[happened] = fits.start[happened]
        return fits
