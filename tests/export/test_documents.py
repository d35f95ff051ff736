import io
import struct
import zipfile
import zlib

import docx
import lxml.html
import pytest
from axe_playwright_python.sync_playwright import Axe

from screening.export.documents.blocks import (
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
from screening.export.documents.web import write_web
from screening.export.documents.word import write_word

ODD = '</style><script>x()</script> & {{ 7 }} {HYPERLINK "a"} =1+1 \x00\x0b\ud800\uffff é'
TABLE = Grid(["", "Cases"], [["Sex"], ["Female", "19 (90%)"], ["Unknown", "2"]], "Table 1", [0], [1, 2])
WIDE = Grid(["Age", *(f"Group {n}" for n in range(12))], [["Median", *(f"{n} (10 to 60)" for n in range(12))]], "Wide")


def png(width=40, height=10):
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0),
        b"IDAT": zlib.compress((b"\0" + b"\x80" * width) * height),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )


def everything(text):
    blocks = [
        Heading(text),
        *(Paragraph(text, style) for style in ("plain", "note", "caution")),
        Bullets([text]),
        Grid([text], [[text]], text),
        TABLE,
        WIDE,
        Picture(png(), text, f"Bars: {text}"),
        PageBreak(),
        Heading(text),
        Particulars([(text, text)]),
        Question(1, text, ["Yes", text], 2),
    ]
    return Document(text, text, blocks, text)


def written(write, document):
    write(document, stream := io.BytesIO())
    stream.seek(0)
    return stream


def word_tables(*blocks):
    return docx.Document(written(write_word, Document("T", "", blocks))).tables


def test_a_word_file_has_named_styles_page_numbers_and_described_pictures():
    file = docx.Document(written(write_word, everything("Words")))
    styles = [paragraph.style.name for paragraph in file.paragraphs]
    assert styles[:7] == ["Title", "Subtitle", "Heading 1", "Normal", "Note", "Caution", "List Bullet"]
    assert [each.style.name for each in file.paragraphs if each.paragraph_format.page_break_before] == ["Heading 1"]
    assert file.element.xpath("//wp:docPr/@descr") == ["Bars: Words"]
    assert 'w:instr="PAGE"' in file.sections[0].footer._element.xml


def test_a_word_file_names_no_author_or_template():
    with zipfile.ZipFile(written(write_word, everything("Words"))) as archive:
        assert [name for name in archive.namelist() if name.startswith("docProps")] == ["docProps/core.xml"]
        properties = archive.read("docProps/core.xml").decode()
    assert "Words" in properties
    assert not any(trace in properties for trace in ("creator", "python-docx", "2013"))


def test_a_table_repeats_its_header_and_keeps_its_rows_whole():
    [table] = word_tables(TABLE)
    assert [len(table._tbl.xpath(f".//w:{mark}")) for mark in ("tblHeader", "cantSplit")] == [1, 4]
    labels = [row.cells[0].paragraphs[0].style.name for row in table.rows[1:]]
    assert labels == ["Table Heading", "Table Indented", "Table Indented"]
    assert [cell.paragraphs[0].alignment for cell in table.rows[2].cells] == [None, 2]


def test_a_wide_table_is_split_and_loses_no_cell():
    rows = [[cell.text for cell in table.rows[1].cells] for table in word_tables(WIDE)]
    assert len(rows) > 1
    assert {row[0] for row in rows} == {"Median"}
    assert [cell for row in rows for cell in row[1:]] == WIDE.rows[0][1:]


def test_a_cell_without_a_heading_is_refused():
    with pytest.raises(ValueError, match="needs a heading"):
        Grid(["One"], [["a", "b"]])


def test_a_users_text_stays_text():
    shown = ODD.replace("\x00\x0b\ud800\uffff", "  ? ")
    file = docx.Document(written(write_word, everything(ODD)))
    assert file.paragraphs[3].text == file.tables[0].cell(1, 0).text == shown
    assert file.element.xpath("//w:fldSimple | //w:instrText | //w:hyperlink") == []
    page = lxml.html.parse(written(write_web, everything(ODD)))
    assert page.xpath("//p[@class='plain']/text()") == [shown]
    assert page.xpath("//script | //a | //link") == []


@pytest.mark.parametrize("width", [1200, 360])
def test_the_page_is_styled_accessible_and_self_contained(chromium, tmp_path, width):
    path = tmp_path / "page.html"
    path.write_bytes(written(write_web, everything("Words")).read())
    with chromium.new_page(viewport={"width": width, "height": 800}) as page:
        complaints = []
        page.on("console", lambda message: complaints.append(message.text))
        page.goto(path.as_uri())
        assert page.evaluate("getComputedStyle(document.querySelector('td.figure')).textAlign") == "right"
        assert page.evaluate("document.images[0].naturalWidth") == 40
        assert "default-src 'none'" in page.get_attribute("meta[http-equiv]", "content")
        assert complaints == []
        assert Axe().run(page, options={"preload": False}).response["violations"] == []
