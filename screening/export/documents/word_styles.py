"""An empty Word file with the paper and the named styles that documents use, and no trace of its template."""

from typing import Any

import docx
from docx.document import Document as WordFile
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt, RGBColor

from screening.export.documents.layout import INDENT, MARGIN, PAPER, TEXT_WIDTH

INK, NAVY, GREY, RULE, WASH = "1B2430", "1F3A5F", "566273", "8793A3", "F3F5F8"
HANG = 18  # points from a question's number to its text
LABEL = 120  # points from a fact's label to its value
# Size, colour, whether bold, and the points before and after.
LOOKS = {
    "Normal": (10, INK, False, 0, 6),
    "Title": (20, NAVY, True, 0, 4),
    "Subtitle": (11, GREY, False, 0, 12),
    "Heading 1": (14, NAVY, True, 14, 6),
    "Caption": (9.5, NAVY, True, 10, 4),
    "Footer": (8, GREY, False, 0, 0),
    "List Bullet": (10, INK, False, 0, 4),
    "Note": (8.5, GREY, False, 0, 6),
    "Caution": (10, INK, False, 6, 10),
    "Figure": (10, INK, False, 0, 6),
    "Table Text": (9, INK, False, 2, 2),
    "Table Indented": (9, INK, False, 2, 2),
    "Table Heading": (9, NAVY, True, 3, 2),
    "Table End": (3, INK, False, 0, 3),
    "Particular": (10, INK, False, 0, 2),
    "Question": (10, INK, False, 10, 2),
    "Choices": (10, INK, False, 2, 0),
    "Answer": (10, INK, False, 9, 0),
}
_TABLE = f"""<w:style {nsdecls("w")} w:type="table" w:customStyle="1" w:styleId="Journal">
<w:name w:val="Journal"/><w:basedOn w:val="TableNormal"/>
<w:tblPr><w:tblBorders><w:top w:val="single" w:sz="8" w:color="{NAVY}"/>
<w:bottom w:val="single" w:sz="8" w:color="{NAVY}"/><w:insideH w:val="single" w:sz="2" w:color="D5DBE3"/></w:tblBorders>
<w:tblCellMar><w:left w:w="80" w:type="dxa"/><w:right w:w="80" w:type="dxa"/></w:tblCellMar></w:tblPr>
<w:tblStylePr w:type="firstRow"><w:tcPr><w:tcBorders><w:bottom w:val="single" w:sz="6" w:color="{NAVY}"/></w:tcBorders>
<w:shd w:val="clear" w:color="auto" w:fill="{WASH}"/></w:tcPr></w:tblStylePr></w:style>"""
_STRAY_PARTS = ("/thumbnail", "/extended-properties", "/customXml", "/stylesWithEffects")


def element(tag: str, inside: str = "", **attributes: object) -> Any:
    """Never given a user's text."""
    written = " ".join(f'w:{name}="{value}"' for name, value in attributes.items())
    return parse_xml(f"<w:{tag} {nsdecls('w')} {written}>{inside}</w:{tag}>")


def empty_file() -> WordFile:
    file = docx.Document()
    _forget_template(file)
    section = file.sections[0]
    section.page_width, section.page_height = map(Pt, PAPER)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Pt(MARGIN)
    section.footer_distance = Pt(MARGIN / 2)
    _add_styles(file.styles)
    return file


def _forget_template(file: WordFile) -> None:
    for relations in (file.part.package.rels, file.part.rels):
        for key in [key for key, relation in relations.items() if relation.reltype.endswith(_STRAY_PARTS)]:
            del relations[key]
    file.core_properties._element.clear()
    for setting in file.settings.element.iter(qn("w:compatSetting")):
        if setting.get(qn("w:name")) == "compatibilityMode":
            setting.set(qn("w:val"), "15")  # or Word opens it in "Compatibility Mode"


def _add_styles(styles: Any) -> None:
    for name, (size, colour, bold, before, after) in LOOKS.items():
        if name not in styles:
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
        style = styles[name]
        for inherited in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:tabs | w:pPr/w:contextualSpacing"):
            inherited.getparent().remove(inherited)
        style.font.name, style.font.size, style.font.bold = "Arial", Pt(size), bold
        style.font.color.rgb = RGBColor.from_string(colour)
        if name == "Caution":  # first, since Word wants these before the spacing
            bar = f'<w:left w:val="single" w:sz="18" w:space="6" w:color="{NAVY}"/>'
            shade = element("shd", val="clear", color="auto", fill=WASH)
            style.element.get_or_add_pPr().extend([element("pBdr", bar), shade])
        if name == "Answer":
            rules = (f'<w:{side} w:val="single" w:sz="4" w:color="{RULE}"/>' for side in ("bottom", "between"))
            style.element.get_or_add_pPr().append(element("pBdr", "".join(rules)))
        look = style.paragraph_format
        look.space_before, look.space_after, look.line_spacing = Pt(before), Pt(after), 1.1
    for name in ("Caption", "Question", "Choices"):
        styles[name].paragraph_format.keep_with_next = styles[name].paragraph_format.keep_together = True
    for name, indent in {"Table Indented": INDENT, "Caution": 8, "Choices": HANG, "Answer": HANG}.items():
        styles[name].paragraph_format.left_indent = Pt(indent)
    for name, indent in {"Question": HANG, "Particular": LABEL}.items():
        look = styles[name].paragraph_format
        look.left_indent, look.first_line_indent = Pt(indent), Pt(-indent)
        look.tab_stops.add_tab_stop(Pt(indent))
    styles["Footer"].paragraph_format.tab_stops.add_tab_stop(Pt(TEXT_WIDTH), WD_TAB_ALIGNMENT.RIGHT)
    styles.element.append(parse_xml(_TABLE))
