"""The sentence and the day of words that gave no finding, from the story in which they stand."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from screening.definitions.language import Language
from screening.extract.deciding import decided
from screening.extract.fields import TIME_COLUMNS
from screening.extract.finders.mention import mentions
from screening.extract.grammar.lexicon import compiled
from screening.extract.grammar.passage import read_passage
from screening.extract.text.matcher import read_tokens
from screening.extract.timeline.dating import dated
from screening.extract.timeline.times import PassageTimes
from screening.reports.report import TEXT_FIELDS, Report

COLUMNS = ["sentence", *TIME_COLUMNS]


def where_they_stand(words: pd.DataFrame, reports: Sequence[Report], language: Language) -> pd.DataFrame:
    """COLUMNS for each row of `words`, which has a finding's report, field, start and end. The extractor's steps."""
    number, places = pd.factorize(words.report)
    reports = [reports[place] for place in places.tolist()]
    texts = [getattr(report, field) for report in reports for field in TEXT_FIELDS]
    passage = read_passage(read_tokens(texts, language), compiled(language))
    times, text = PassageTimes(passage), number * len(TEXT_FIELDS) + words.field.to_numpy()
    start, end = (passage.tokens.origins[text] + words[edge].to_numpy() for edge in ("start", "end"))
    piece = np.minimum(passage.end.searchsorted(start, "right"), len(passage.end) - 1)
    found = mentions(term=np.arange(len(words)), piece=piece, partner=piece, start=start, end=end)

    told = times.in_texts(text)
    status = decided(times.without_cues_in_dates(), times.as_mentions(told))["status"]
    dating = dated(found, text, times, times.placed(reports, told, status))
    first_piece = np.minimum(passage.text.searchsorted(text), len(passage.end) - 1)
    sentence = passage.sentence[piece] - passage.sentence[first_piece]
    return pd.DataFrame({"sentence": sentence, **{name: dating[name] for name in TIME_COLUMNS}}, words.index)
