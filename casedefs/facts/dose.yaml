# The number of the dose that the event followed. The first rule that fits decides, by the highest number that it finds.
# words.yaml says how phrases are written.
words:
  NTH: first, second, third, fourth, fifth, sixth, 1st, 2nd, 3rd, 4th, 5th, 6th, 1 st, 2 nd, 3 rd
  BRAND: >
    covid (19|), covid19, pfizer (biontech|), moderna, mrna, bnt162b2, comirnaty, janssen, hep (a|b), hepatitis (a|b), hepb,
    dtp, dpt, dtap, mmr, hib, hpv, gardasil, shingrix, anthrax, engerix (b|), flu, rabies, varicella, varivax, prevnar
  SMALL: 1, 2, 3, 4, 5, 6
  DOSE: >
    NTH (BRAND|) (BRAND|) (VACCINE|) (dose|VACCINE), NTH BRAND, NTH (of|in) (the|a|) (two|2|three|3|) (doses|series),
    (dose|VACCINE|BRAND) (number|no .|no|#) (:|) SMALL, dose (:|) (SMALL|one|two|three), # SMALL (dose|VACCINE|BRAND)
  NOT_GIVEN: >
    (NOT|refus*|declin*|avoid*|cancel*|postpon*|delay*|defer*|hold|skip*|miss*) _ _ _ _ _,
    (will|would|should|can|could|may|shall|if|whether|due|schedul*|plan*|await*|appointment|supposed|going to|about to|wants|want|advis*|recommend*|before|prior to|until|afraid|regarding|about) _ _ _ _ _,
    to (get|receive|take|have|give) _ _, (for|upcoming|next) (the|his|her|my|a|)
  NOT_YET: >
    _ _ _ (is|was|) (due|scheduled|planned|pending|postponed|cancel*|deferred|withheld|held|contraindicated),
    _ _ _ (will|should|would|is to|was not given|not given|was not administered|has not been|not yet)
  EARLIER: >
    (previously|historical|PAST) ..., (tolerated|similar|same|fine|well) _ _ _ _ _ _,
    SOMEBODY_ELSE _ _ _ _
  UNEVENTFUL: _ _ _ _ (without|with no|w / o) (any|) (problem*|incident|reaction*|issue*|side|adverse|complication*), _ _ _ (was|went) (fine|well|uneventful|well tolerated)
  NO_DOSE: of (epi*|benadryl|diphenhydramine|tylenol|ibuprofen|ivig|steroid*|prednisone|antibiotic*|adrenaline|solu*|albuterol|iv|im), (/|.) FIGURE, (ml|mg|cc|df|dosage|days|day|weeks|hours|months)
rules:
  - says: DOSE
    only after: (after|following|post|since|s / p|(days|day|hours|minutes) of) (RECEIVED|receipt of|administration of|) (the|his|her|my|their|a|)
    not after: EARLIER, NOT _ _ _ _ _ _, (if|whether|will|should) _ _ _ _ _ _
    not before: NO_DOSE, UNEVENTFUL
  - says: DOSE
    not after: NOT_GIVEN, EARLIER, (epi*|benadryl|ivig|antibiotic*) (COMMA|BRACKET|)
    not before: NO_DOSE, NOT_YET, UNEVENTFUL
