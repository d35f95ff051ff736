"""How much is read at a time, and limits far above real use, so that a damaged file cannot exhaust the machine."""

BLOCK, BLOCK_ROWS = 2**22, 10_000  # bytes of text; rows of other tables
STRETCH = 250_000  # rows whose cells are parsed together

NARRATIVE = 1_000_000  # characters in a narrative or laboratory field; E2B allows 100,000
UNPACKED = 4 * 2**30  # bytes in one unpacked file; VAERS's largest is under half of that
EXPANSION = 300  # times its packed size, for a file of more than SMALL bytes; real reports pack about 5 to 1
SMALL = 64 * 2**20
NESTING = 3  # archives within archives
WORKBOOK_SECONDS = 120  # to read each MiB of a workbook, which takes about one
WORKBOOK_MEMORY = 2 * 2**30  # bytes to read it in, besides EXPANSION times its size
SHEET_CELLS = 100_000_000  # from A1 to a sheet's last row and column; calamine holds them all, empty or not
REPEATED_CELLS = 5_000_000  # that an .ods file fills by repeating another
XML_DEPTH = 100  # E2B(R3) needs about 25
XML_RECORD = 200 * 2**20  # characters in one case, attachments included
