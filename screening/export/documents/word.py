"""Draw a document as a Word file."""

import io
from typing import Any, BinaryIO

from docx.enum.section import WD_ORIENTATION
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Pt

from screening.export.documents.blocks import (
    HARD_SPACE,
    Block,
    Bullets,
    Document,
    Grid,
    Heading,
    PageBreak,
    Paragraph,
    Particulars,
    Picture,
    Question,
)
from screening.export.documents.layout import (
    PAPER,
    TEXT_WIDTH,
    TURNED_WIDTH,
    clean,
    column_widths,
    fitted,
    is_banner,
    needs_turning,
    picture_width,
)
from screening.export.documents.word_styles import LOOKS, element, empty_file

PARAGRAPH_STYLES = {"plain": "Normal", "note": "Note", "caution": "Caution"}
LONGEST_PROPERTY = 255
SHORT_TABLE = 12  # rows; one no longer than this is kept on one page
BOX = "\N{BALLOT BOX}"


def write_word(document: Document, stream: BinaryIO) -> None:
    draft = WordDraft()
    draft.paragraph(document.title, "Title")
    if document.subtitle:
        draft.paragraph(document.subtitle, "Subtitle")
    for block in document.blocks:
        draft.add(block)
    draft.finish(document, stream)


class WordDraft:
    """python-docx searches the whole file to append a paragraph or to name a style, which thousands of pages could
    not afford. So paragraphs go in before a marker, and styles are looked up once."""

    def __init__(self) -> None:
        self._file: Any = empty_file()
        self._end = self._file.add_paragraph()
        self._style_ids = {name: self._file.styles[name].style_id for name in LOOKS}
        self._new_page = False
        self._footer = self._file.sections[0].footer.paragraphs[0]  # before any section is copied

    def add(self, block: Block) -> None:
        match block:
            case Heading():
                self.paragraph(block.text, "Heading 1")
            case Paragraph():
                self.paragraph(block.text, PARAGRAPH_STYLES[block.style])
            case Bullets():
                for item in block.items:
                    self.paragraph(item, "List Bullet")
            case Grid():
                self._add_grid(block)
            case Picture():
                self._add_picture(block)
            case Particulars():
                self._add_particulars(block)
            case Question():
                self._add_question(block)
            case PageBreak():
                self._new_page = True

    def paragraph(self, text: str, style: str) -> Any:
        paragraph = self._fill(self._end.insert_paragraph_before(), text, style)
        if self._new_page:  # a break in a paragraph of its own would leave a blank page after a full one
            paragraph.paragraph_format.page_break_before = True
            self._new_page = False
        return paragraph

    def finish(self, document: Document, stream: BinaryIO) -> None:
        self._file.element.body.remove(self._end._p)
        footer = self._fill(self._footer, f"{document.footer}\tPage ", "Footer")
        footer._p.append(element("fldSimple", "<w:r><w:t>1</w:t></w:r>", instr="PAGE"))
        self._file.core_properties.title = clean(document.title)[:LONGEST_PROPERTY]
        self._file.save(stream)

    def _fill(self, paragraph: Any, text: str, style: str) -> Any:
        paragraph._p.style = self._style_ids[style]
        if text:
            paragraph.add_run(clean(text))
        return paragraph

    def _add_picture(self, picture: Picture) -> None:
        if picture.caption:
            self.paragraph(picture.caption, "Caption")
        run = self.paragraph("", "Figure").add_run()
        shape = run.add_picture(io.BytesIO(picture.png), width=Pt(picture_width(picture)))
        shape._inline.docPr.set("descr", clean(picture.alt))
        shape._inline.attrib.update({"distL": "0", "distR": "0"})  # or LibreOffice sets it off the margin

    def _add_particulars(self, particulars: Particulars) -> None:
        for label, value in particulars.facts:
            line = self.paragraph(f"{label}\t", "Particular")
            line.runs[0].bold = True
            line.add_run(clean(value))
        self.paragraph("", "Table End")

    def _add_question(self, question: Question) -> None:
        lines = [self.paragraph(f"{question.number}.\t{question.text}", "Question")]
        if question.choices:
            boxes = (f"{BOX} {choice}".replace(" ", HARD_SPACE) for choice in question.choices)
            lines.append(self.paragraph("     ".join(boxes), "Choices"))
        lines += [self.paragraph("", "Answer") for _ in range(question.lines)]
        lines[-1].paragraph_format.keep_with_next = False

    def _add_grid(self, grid: Grid) -> None:
        is_turned = needs_turning(grid)
        if is_turned:
            self._end_section(WD_ORIENTATION.PORTRAIT, *PAPER)
        for part in fitted(grid):
            self._add_table(part, TURNED_WIDTH if is_turned else TEXT_WIDTH)
        if is_turned:
            self._end_section(WD_ORIENTATION.LANDSCAPE, *reversed(PAPER))

    def _end_section(self, orientation: WD_ORIENTATION, width: int, height: int) -> None:
        """Word keeps a section's paper in its last paragraph."""
        paper = self._file.element.body.sectPr.clone()
        paper.orientation, paper.page_width, paper.page_height = orientation, Pt(width), Pt(height)
        self.paragraph("", "Table End")._p.set_sectPr(paper)

    def _add_table(self, grid: Grid, room: float) -> None:
        if grid.caption or self._new_page:
            self.paragraph(grid.caption, "Caption")
        table = self._file.add_table(0, len(grid.header), "Journal")
        self._end._p.addprevious(table._tbl)
        table.autofit = False
        for column, width in zip(table.columns, column_widths(grid, room), strict=True):
            column.width = Pt(width)
        for number, texts in enumerate([grid.header, *grid.rows], -1):
            row = table.add_row()
            cells = row.cells
            row._tr.get_or_add_trPr().append(element("cantSplit"))
            if number < 0:
                row._tr.trPr.append(element("tblHeader"))
                for cell in cells:
                    cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.BOTTOM
            elif is_banner(grid, number):
                cells = [cells[0].merge(cells[-1])]
            for column, cell in enumerate(cells):
                self._fill_cell(cell, texts[column], grid, number, column)
        self.paragraph("", "Table End")  # Word would join two tables that touch

    def _fill_cell(self, cell: Any, text: str, grid: Grid, row: int, column: int) -> None:
        """The header is row -1."""
        heads = row < 0 or row in grid.sections
        plain = "Table Indented" if column == 0 and row in grid.indented else "Table Text"
        paragraph = self._fill(cell.paragraphs[0], text, "Table Heading" if heads else plain)
        if column >= grid.text_columns:
            paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
        if (heads or len(grid.rows) <= SHORT_TABLE) and row < len(grid.rows) - 1:
            paragraph.paragraph_format.keep_with_next = True
