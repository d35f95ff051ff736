"""What becomes of the characters outside ASCII: one byte each for cutting, and their true spelling for matching."""

import codecs
import unicodedata
from functools import cache, lru_cache

# The bytes for letters that ASCII lacks. They say only how a text is cut into words, never which word it is.
LETTER, LONE_LETTER, COMBINING = 0xE0, 0xE1, 0xE2

_LOOKALIKES = dict(zip("’‘`´–—−µμ×≤≥•→…℃℉", "''''---uux<>;>.cf", strict=True))
_LOOKALIKES |= dict(zip("。｡।۔、､،؛؟", "....,,,;?", strict=True))
_LOOKALIKES |= dict.fromkeys("☐□", "\1") | dict.fromkeys("☒☑✓✔", "\2")  # boxes, empty and ticked, become marks
# These put no space between words, or none before an ending. So each of their letters stands alone, as a word.
_UNSPACED = (
    "CJK",
    "IDEOGRAPHIC",
    "HIRAGANA",
    "KATAKANA",
    "HALFWIDTH",
    "HANGUL SYLLABLE",
    "THAI",
    "LAO",
    "KHMER",
    "MYANMAR",
)
# Writers leave out the accents of these. In other scripts a mark makes another letter: й is not и, nor が か.
_OPTIONAL_ACCENTS = ("LATIN", "GREEK", "ARABIC", "HEBREW")
_ALSO_WRITTEN = str.maketrans({"œ": "oe", "æ": "ae", "ı": "i", "ё": "е"} | dict.fromkeys("'’‘`´^?"))


def is_of(character: str, scripts: str | tuple[str, ...]) -> bool:
    return unicodedata.name(character, "").startswith(scripts)


def is_unspaced(character: str) -> bool:
    return is_of(character, _UNSPACED)


@cache
def _fold(character: str) -> bytes:
    plain = _LOOKALIKES.get(character) or unicodedata.normalize("NFKD", character)[0]
    if plain.isascii():
        return plain.encode()
    if character.isdecimal():
        return str(int(character)).encode()
    if unicodedata.category(plain).startswith("M") and not is_of(character, "VARIATION SELECTOR"):
        return bytes([COMBINING])
    if character.isalpha():
        return bytes([LONE_LETTER if is_unspaced(character) else LETTER])
    return b" "


def _fold_error(error: UnicodeError) -> tuple[bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    return b"".join(map(_fold, error.object[error.start : error.end])), error.end


codecs.register_error("aefi.fold", _fold_error)


def fold(text: str) -> bytes:
    """One byte for each character, without accents, so that offsets still point into the original."""
    return text.encode("ascii", "aefi.fold")


@lru_cache(maxsize=2**16)
def spelling(word: str) -> str:
    """The same for all ways to write one word: in capitals, with or without accents, composed or not."""
    kept, drops_accents = [], True
    for character in unicodedata.normalize("NFKD", word.translate(_ALSO_WRITTEN)).casefold():
        if not unicodedata.combining(character):
            drops_accents = is_of(character, _OPTIONAL_ACCENTS)
        elif drops_accents:
            continue
        kept.append(character)
    return unicodedata.normalize("NFC", "".join(kept)).translate(_ALSO_WRITTEN)
