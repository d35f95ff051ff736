# The patient's age. The first rule that fits decides, by its first phrase. words.yaml says how phrases are written.
words:
  AMOUNT: NUMBER (1 / 2|and a half|)
  UNIT: YEARS, MONTHS, WEEKS, DAYS
  SEX: female, male, woman, man, girl, boy, f, m
  AGE: >
    (NUMBER YEARS (and|COMMA|)|) AMOUNT (UNIT|y) (old|olds),
    AMOUNT (y / o|y . o|yo|yof|yom|yoa|y o|yr / o|m / o|m . o), AMOUNT (YEARS|MONTHS|y) (female|male|woman|man|girl|boy)
  BACK_THEN: >
    (when|since|until|till) _ _ (was|were) (a|about|only|), since, until, PAST ..., (diagnosed|dx) _ _ _ at
  ANOTHER: >
    (his|her|their|PATIENT ' s|patients|pts|whose), RELATIVE (COMMA|BRACKET|who|) (is|was|) (a|an|),
    (birth to|delivered|delivery of|contact with|exposed to|exposure to|mother of|father of) (a|an|her|) (healthy|normal|),
    (for|in|than) (children|persons|people|patients|those|ages) _ _, under, over, older than, younger than,
    FIGURE (to|/|or|and|COMMA|), NUMBER (to|or|and)
  NO_PATIENT: >
    _ RELATIVE, (VACCINE|shots|check|checkup|visit|well|physical|exam|wcc|rash|scar|bruise|lesion|vial),
    (or|and) (older|over|above|up|younger|under)
rules:
  - says: AGE
    not after: BACK_THEN, ANOTHER, at (the age of|about|)
    not before: NO_PATIENT
  - says: (aged|age (:|is|=|)) AMOUNT (UNIT|), AMOUNT UNIT of age
    not after: >
      BACK_THEN, ANOTHER, (at|by|from|of|since|until|before|after) (the|about|approximately|), gestational, bone,
      developmental, mental, RELATIVE (COMMA|BRACKET|)
    not before: NO_PATIENT, (to|or|and|) FIGURE, (of|) gestation*, /
  - says: FIGURE (f|m)
    only after: START (a|PATIENT is a|PATIENT|)
    not after: (temp|temperature|fever|t|tmax) (:|)
    not before: END, (fever|temp*), /
