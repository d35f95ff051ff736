# The number of the dose that the event followed. The first rule that fits decides, by the highest number that it finds.
# words.yaml says how phrases are written.
words:
  NTH: first, second, third, fourth, fifth, sixth, 1st, 2nd, 3rd, 4th, 5th, 6th, 1 st, 2 nd, 3 rd
  BRAND: >
    j & j, j + j, covid (19|), covid19, pfizer (/|) (biontech|), phizer, pfzier, moderna, mrna, bnt162b2, comirnaty, janssen, hep (a|b), hepatitis (a|b), hepb,
    dtp, dpt, dtap, mmr, hib, hpv, gardasil, shingrix, anthrax, engerix (b|), flu, rabies, varicella, varivax, prevnar
  SMALL: 1, 2, 3, 4, 5, 6
  DOSE: >
    NTH (single|and (only|final)|) (BRAND|) (BRAND|) (VACCINE|) (dose|dosis|VACCINE), NTH BRAND,
    NTH (of|in) (the|a|) (two|2|three|3|) (planned|planed|) (doses|series),
    (dose|VACCINE|BRAND) (number|no .|no|#) (:|) SMALL, dose (:|) (SMALL|one|two|three), # SMALL (dose|VACCINE|BRAND),
    VACCINE SMALL of (BRAND|2|two), (after|with) the NTH one
  SECOND: (second|2nd) (BRAND|) (BRAND|) (dose|VACCINE)
  NOT_GIVEN: >
    (NOT|refus*|declin*|avoid*|cancel*|postpon*|delay*|defer*|hold|skip*|miss*) _ _ _ _ _,
    (will|would|should|can|could|may|might|shall|due|schedul*|plan*|await*|appointment|supposed|going to|about to) _ _ _ _ _,
    (want*|advi*|recommend*|suggest*|afraid|hoping|guidance|action taken|timing|information|between) _ _ _ _ _,
    (before|prior to|until|regarding|about|towards|for) (receiving|getting|taking|) (the|his|her|my|their|a|),
    to (get|receive|take|have|give|obtain|proceed) _ _, is (having|getting) _, upcoming, next
  # Questions, and what makers say of vaccines in general.
  UNREAL: (if|whether|ask*|wonder*|expected|protect*|immunity|efficacy|trial*|people|individuals) ...
  NOT_YET: >
    _ _ _ (is|was|) (coming|due|scheduled|planned|pending|postponed|cancel*|deferred|withheld|held|contraindicated),
    _ _ _ (will|should|would|is to|was not given|not given|was not administered|has not been|not yet)
  EARLIER: >
    (previously|historical|PAST) ..., (tolerated|similar|same|fine|well) (reaction*|symptoms|) _ _ _ _,
    SOMEBODY_ELSE (AUXILIARY|) _ (after|following|with|RECEIVED) _ _, SOMEBODY_ELSE RECEIVED _, other VACCINE _ _
  UNEVENTFUL: >
    _ _ _ _ (without|with no|w / o) (any|) (problem*|incident|reaction*|issue*|side|adverse|complication*), or (the|) NTH,
    _ _ _ (was|went) (fine|well|uneventful|well tolerated)
  NO_DOSE: of (epi*|benadryl|diphenhydramine|acetaminophen|motrin|advil|tylenol|ibuprofen|ivig|steroid*|prednisone|antibiotic*|adrenaline|solu*|albuterol|iv|im), (/|.) FIGURE, of FIGURE (mg|mcg), (ml|mg|cc|df|dosage|days|day|weeks|hours|months)
rules:
  # A maker's or a hospital's report opens with the suspect dose.
  - answer: that dose
    says: DOSE
    only after: (male|female|old|medical history|pregnant) (PATIENT|) (who|) received (the|his|her|their|a|)
    not before: NO_DOSE, UNEVENTFUL, ... (second|2nd|third|3rd) (single|) dose
  - answer: that dose
    says: DOSE
    only after: (after|following|post|since|s / p|(came|come|presented|here|brought) _ _ _ _ for|DAYS before receiving|(days|day|hours|minutes) of) (RECEIVED|receipt of|administration of|) (the|his|her|my|their|a|)
    not after: EARLIER, UNREAL, (will|should) _ _ _ _ _ _, NOT _ _ _ _
    not before: NO_DOSE, UNEVENTFUL
  - answer: that dose
    says: DOSE
    only after: RECEIVED (the|his|her|my|their|a|)
    not after: NOT_GIVEN, UNREAL, EARLIER
    not before: NO_DOSE, NOT_YET, UNEVENTFUL
  - answer: that dose
    says: DOSE
    not after: NOT_GIVEN, UNREAL, EARLIER, (epi*|benadryl|ivig|antibiotic*) (COMMA|BRACKET|), NTH or
    not before: NO_DOSE, NOT_YET, UNEVENTFUL
  - answer: booster
    says: booster
    only after: (after|following|post|s / p|RECEIVED|this was|immunized with) _ _ _ _ _
    not after: NOT_GIVEN, UNREAL, EARLIER
    not before: NOT_YET, UNEVENTFUL, seat
  # A vaccine of one dose. Not a maker's "at a single dose", which is said of any.
  - answer: that dose
    says: (single|one|1) (dose|shot) (BRAND|) (of|) (the|) (VACCINE|j & j|j + j|janssen|johnson), initial (BRAND|) (dose|VACCINE)
    not after: at (a|), NOT_GIVEN, UNREAL, EARLIER
    not with: booster
  - answer: that dose
    says: (single|one|1) (dose|shot)
    only after: (j & j|j + j|janssen|johnson|received the) (BRAND|) (VACCINE|) (BRACKET|COMMA|)
    not with: booster
  # Whoever has the second dose still to come has had the first.
  - answer: the dose before
    says: SECOND
    only after: NOT_GIVEN, (should|can|could|whether|if) (i|he|she|the PATIENT) _ _ _ _
    not with: (after|following|RECEIVED) (the|his|her|my|) SECOND, third, 3rd, booster
  - answer: the dose before
    says: SECOND
    only after: NOT (yet|) (had|received|gotten|got) (the|his|her|my|a)
    not with: (after|following) (the|his|her|my|) SECOND, third, 3rd, booster
  - answer: the dose before
    says: SECOND
    only before: NOT_YET
    not with: (after|following|RECEIVED) (the|his|her|my|) SECOND, third, 3rd, booster
