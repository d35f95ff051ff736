"""The workbook of a run: what to review, the ranking, the arithmetic behind it, and where it all came from."""

from typing import BinaryIO

import pandas as pd

from screening.export.sheets import Book, Column
from screening.export.workbook import arithmetic, texts, to_review
from screening.export.workbook.front import add_summary
from screening.parallel.threads import threads_for
from screening.read.account import in_reports
from screening.results.screened import CAUTION, ScreenedBatch
from screening.results.tables.listed import DATES
from screening.results.tables.registry import Tables

_LOOKS = {
    "score": Column(10, bar=True),
    "product": Column(12, "0.000", bar=True),
    "total": Column(10, "0.000"),
    "breakdown": Column(12, link=True),
    **dict.fromkeys(DATES, to_review.DATE),
}
_PLAIN_SHEETS = {
    "Criteria": "sheet_criteria",
    "Model effects": "sheet_effects",
    "Query vector": "query_vector",
    "Serious or no text": "no_reassurance",
    "By vaccine": "by_vaccine",
    "By lot": "by_lot",
    "Set aside": "set_aside",
}


def write_workbook(run: ScreenedBatch, stream: BinaryIO) -> None:
    tables = Tables.of(run)
    chosen, listed = tables["to_review"], tables["sheet_ranking"]
    links = texts.TextLinks(tables["whole_texts"])
    review = links.in_cells(links.beside(chosen.assign(breakdown=arithmetic.links(chosen))))
    review = review.filter(to_review.names_for(run))
    ranking = links.in_cells(listed.drop(columns=["start", "products", "in_full"]))
    ranking.insert(list(ranking.columns).index(DATES[0]), "breakdown", arithmetic.links(listed))
    breakdown = arithmetic.live(tables["sheet_breakdown"], chosen.start.to_numpy(), chosen.products.to_numpy())
    with Book(stream, CAUTION, threads_for(run.settings.jobs)) as book:
        add_summary(book, run, tables, list(review.columns))
        book.add_table(to_review.TO_REVIEW, review, wrap=True, columns=to_review.COLUMNS)
        book.add_table("Ranking", ranking, columns=_LOOKS)
        book.add_table(arithmetic.BREAKDOWN, breakdown, columns=_LOOKS)
        for title, name in _PLAIN_SHEETS.items():
            if run.learned or name != "sheet_effects":
                book.add_table(title, links.in_cells(tables[name]))
        book.add_table("Run", _run_sheet(tables["provenance"]), wrap=True)
        if len(tables["whole_texts"]):
            book.add_table(texts.TEXTS, tables["whole_texts"], wrap=True, columns=texts.COLUMNS)


def _run_sheet(provenance: pd.DataFrame) -> pd.DataFrame:
    rows = provenance.itertuples(index=False)
    return provenance.assign(value=[in_reports(str(value)) if item == "notice" else value for item, value in rows])
