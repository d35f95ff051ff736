"""Which real reports are marked as not English, and what share of a run's processor time it takes to tell.

python benchmarks/languages.py VAERS_FOLDER
"""

import sys
import time
from pathlib import Path

spent: list[float] = []


def charge(owner: object, name: str) -> None:
    function = getattr(owner, name)

    def timed(*arguments: object) -> object:
        start = time.process_time()
        result = function(*arguments)
        spent.append(time.process_time() - start)
        return result

    setattr(owner, name, timed)


def main(folder: str) -> None:
    import screening
    from screening.extract.text import matcher, spelling, tokens

    spelling.english_words()  # the correction of spelling needs it anyway
    charge(matcher, "foreign_spans")
    charge(tokens.Tokens, "blanked")
    charge(tokens.Tokens, "not_english")
    files = sorted([*Path(folder).glob("*.zip"), *Path(folder).glob("*.csv")])
    ranking = screening.screen(files, jobs=1).ranking
    total, marked = time.process_time(), sorted(set(ranking.report_id[ranking.not_english == "yes"]))
    print(f"{len(marked)} of {ranking.report_id.nunique():,} reports marked: {', '.join(marked)}")
    print(f"{sum(spent):.2f} of {total:.1f} processor seconds, or {sum(spent) / total:.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
