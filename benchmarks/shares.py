"""Where the time of a run on one core goes.

python benchmarks/shares.py INPUT OUTPUT
"""

import sys
import time
from collections import Counter

started = time.perf_counter()
spent: Counter[str] = Counter()


def charge(step: str, owner: object, name: str) -> None:
    """Count a function's time under this step."""
    function = getattr(owner, name)

    def timed(*arguments: object, **keywords: object) -> object:
        start, within = time.perf_counter(), spent.total()
        result = function(*arguments, **keywords)
        spent[step] += time.perf_counter() - start - (spent.total() - within)
        return result

    setattr(owner, name, timed)


def main(source: str, output: str) -> None:
    from screening import cli, pipeline, work
    from screening.classify import chunk
    from screening.export import output as export
    from screening.results.tables import ranking

    charge("reading", work, "take_in")
    charge("reading", pipeline, "select")
    charge("start-up", chunk, "_prepared")
    charge("extraction", pipeline, "screen_batch")
    charge("levels and scoring", chunk, "classified")
    charge("levels and scoring", ranking, "ranking_of")
    charge("export", export, "write_outputs")
    sys.argv = ["aefi", "screen", source, "-o", output, "--jobs", "1"]
    try:
        cli.main()
    finally:
        total = time.perf_counter() - started
        spent["start-up"] += total - spent.total()
        print(", ".join(f"{step} {seconds / total:.0%}" for step, seconds in spent.most_common()))


if __name__ == "__main__":
    main(*sys.argv[1:])
