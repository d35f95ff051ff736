# The patient's age at the vaccination. The first rule that fits decides, by its first phrase.
# An age "at some time" is not taken from a story that runs for years. words.yaml says how rules are written.
words:
  AMOUNT: NUMBER (1 / 2|and a half|)
  UNIT: YEARS, MONTHS, WEEKS, DAYS
  SEX: female, male, woman, man, girl, boy
  AGE: >
    (NUMBER YEARS (and|COMMA|)|) AMOUNT (UNIT|y) (old|olds), AMOUNT (yearsold|yearold|yrold),
    AMOUNT (y / o|y . o|yo|yof|yom|yoa|y o|yr / o|m / o|m . o), AMOUNT (YEARS|MONTHS|y) (white|black|caucasian|hispanic|asian|) SEX, AMOUNT (y|yr) (f|m), AMOUNT old SEX
  AT_AGE: >
    at (the|) (approximately|approx|about|) age (of|) AMOUNT (UNIT (old|)|), at (approximately|approx|about|just over|a little over|) AMOUNT UNIT (of age|old)
  ANOTHER_TIME: >
    (when|since|until|till) _ _ (was|were) (a|about|only|), since, until, PAST ..., (diagnosed|dx) _ _ _ at,
    (now|currently|presently) (a|an|is|)
  ANOTHER_PERSON: >
    (PATIENT ' s|patients|pts|whose), RELATIVE (COMMA|BRACKET|who|) (is|was|) (a|an|),
    (birth to|delivered|delivery of|contact with|exposed to|exposure to|breastfe*|breast fe*|nursing) (a|an|her|his|my|) (healthy|normal|), like (a|an), be around (a|an|),
    (lives|living|came|home) with (his|her|my|a)
  A_RANGE: >
    (for|in) (children|persons|people|patients|those|ages) _ _, under, over, than, $, >, <,
    FIGURE (to|/|or|and|-), NUMBER (to|or|and)
  NO_PATIENT: >
    (RELATIVE|twins) (TELLS|had|has|also|was|is|that|who|END|COMMA), level, (older|younger) RELATIVE, sibling,
    (infant|baby|) (brother|sister), (VACCINE|checkups|check|checkup|visit|well|physical|exam|wcc|rash|scar|bruise|lesion|vial),
    (or|and) (older|over|above|up|younger|under)
rules:
  - answer: at the dose
    says: AT_AGE
    only before: >
      (COMMA|) (in (approximately|approx|) _ FIGURE|on DATE|) (COMMA|BRACKET|) (PATIENT|the PATIENT|he|she|) (was|) (vaccinated|immunized|immunised|received (the|a|his|her) _ dose)
    not after: (concomitant*|previously|PAST|SOMEBODY_ELSE) ...
  - answer: at the dose
    says: age at (the|) (time of|) (the|) VACCINE (:|was|COMMA|) AMOUNT (UNIT|)
  - answer: at the dose
    says: AT_AGE
    only after: (VACCINE|dose|vaccinated|given|administered|varivax|prevnar|mmr) ((on|) DATE|) (COMMA|BRACKET|), RECEIVED ... DATE _ _ _ BRACKET
    not after: (concomitant*|previous*|prior|similar|same|PAST|SOMEBODY_ELSE) ...
    not before: (COMMA|and) (at|) (age|) FIGURE
  - answer: at some time
    says: AGE
    only after: (concerning|concerns|concerned|regarding) (a|an|this|his|her|my) (RELATIVE|OFFSPRING|) (COMMA|) (a|an|) (healthy|)
    not before: NO_PATIENT
  - answer: at some time
    says: AGE
    only after: (concerning|concerns|concerned|regarding) (his|her|their), START DATE
    only before: (white|caucasian|healthy|) (SEX|PATIENT|wife|husband|mother|father)
  - answer: at some time
    says: AGE
    not after: ANOTHER_TIME, ANOTHER_PERSON, A_RANGE, at (the age of|about|)
    not before: NO_PATIENT
  - answer: at some time
    says: (aged|age (:|is|=|)) (NUMBER YEARS|) AMOUNT (UNIT|), AMOUNT UNIT of age
    not after: >
      ANOTHER_TIME, ANOTHER_PERSON, A_RANGE, (at|by|for|from|of|before|after) (the|about|approximately|approx|), gestational,
      bone, developmental, mental
    not before: NO_PATIENT, (to|or|and|) FIGURE, (of|) gestation*, /
  # "45 F presents", but not a fever.
  - answer: at some time
    says: FIGURE (f|m)
    only after: START (a|PATIENT is a|)
    only before: (with|w /|who|present*|c / o|PATIENT|RECEIVED|s / p|PAST|no)
    not after: (temp|temperature|fever|t|tmax) (:|)
