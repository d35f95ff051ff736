"""The account of a file's elements: which fed which part of a report, and which held text that nothing took."""

import re
from collections import Counter

from screening.errors import plural, some
from screening.read.account import Account, ColumnUse
from screening.read.formats.e2b.tree import Node

_SENTENCE = re.compile(r"(?:\b[^\W\d]{2,30}[ ,.;:\n]{1,3}){4}[^\W\d]{2}")
_RESULT = re.compile(r"\d ?(?:[a-zµμ]{0,4}/(?:[mdµμu]?l|mm3)\b|mm ?\[?hg|x ?10)", re.IGNORECASE)
# Paths whose words say nothing of what befell the patient.
_NOT_CLINICAL = re.compile(
    "|".join(
        [
            r"^(?:sender|receiver|primarysource|reportduplicate|linkedreport)/",  # people, addresses and other ids
            r"patientinitial|recordnumb|/(?:name|addr|telecom)\b|@",
            r"medicinalproduct|activesubstance|drug(?:name|dosage|indication|authorization)",  # about a product
            r"substanceAdministration/text|/(?:formCode|routeCode|partProduct)/|observation\[(?:19|28)\]",
            r"^documentlist|^literaturereference|/reference/document/|researchStudy",  # attachments and citations
            r"sendercomment|drugreactionrelatedness|causalityAssessment|observationEvent\[10\]",  # the sender's opinion
            r"^nullificationreason|investigationCharacteristic",
            r"^patient/parent/|player1/role/",  # about the patient's parent
            r"observation\[29\]/(?:value/originalText|.*observation\[30\])",  # read in another language
        ]
    )
)


class ElementCount:
    def __init__(self) -> None:
        self._filled: Counter[tuple[str, str]] = Counter()
        self._with_text: dict[str, None] = {}

    def add(self, case: Node) -> None:
        values = [node for node in case.values() if node.name != "@nullFlavor"]  # which says that there is no value
        self._filled.update((node.path, node.fed) for node in values)
        for node in values:
            if not node.fed and len(node.text) > 5 and node.name[:1] != "@" and _looks_clinical(node):
                self._with_text[node.path] = None

    def close(self, file: str, account: Account) -> None:
        account.columns += [ColumnUse(file, path, part, count) for (path, part), count in self._filled.items()]
        if self._with_text:
            account.notices.append(
                f"{file}: what looks like narrative or laboratory text was not screened, in "
                f"{plural(len(self._with_text), 'element')} that aefi does not use: {some(list(self._with_text))}."
            )


def _looks_clinical(node: Node) -> bool:
    start = node.text[:2000]
    return bool(_SENTENCE.search(start) or _RESULT.search(start)) and not _NOT_CLINICAL.search(node.path)
