# The patient's sex. The first rule that fits decides. words.yaml says how phrases are written.
words:
  AGED: old, y / o, y . o, yo, y, m / o, YEARS, MONTHS
  INTRODUCED: >
    (AGED|concerning a|concerned a|concerns a|regarding a|in a|is a|was a|am a|this|adult|elderly|START (a|an|)) (COMMA|) (white|black|caucasian|hispanic|asian|african american|healthy|previously healthy|pregnant|adult|elderly|young|infant|baby|adolescent|),
    (sex|gender) (:|is|=|)
  OF_ANOTHER: >
    (birth to|delivered|delivery of|contact with|exposed to|mother of|father of) _ _ _ _ _ _,
    (his|her|their|PATIENT ' s|pts) NUMBER (YEARS|MONTHS|) AGED, RELATIVE (COMMA|BRACKET|who|) (is|was|) (a|an|) NUMBER _ AGED
  NO_PATIENT: RELATIVE, REPORTER, (and|or|/) (a|) (female|male), fetus, foetus, pattern, who reported (that|) (his|her)
  # A pronoun after one of these may be that person's.
  OTHER_SUBJECT: (RELATIVE|REPORTER) ...
  HIS_OWN: RELATIVE (' s|) TELLS, OFFSPRING, child, baby, infant, patient, patients, office
rules:
  - answer: F
    says: female, woman, girl, lady
    only after: INTRODUCED
    not after: OF_ANOTHER
    not before: NO_PATIENT
  - answer: M
    says: male, man, boy, gentleman
    only after: INTRODUCED
    not after: OF_ANOTHER
    not before: NO_PATIENT
  - answer: F
    says: FIGURE (YEARS old|y / o|y . o|yo|y) (COMMA|) (f|wf), FIGURE yof, female (PATIENT|consumer), (sex|gender) (:|) f
    not after: OF_ANOTHER
  - answer: M
    says: FIGURE (YEARS old|y / o|y . o|yo|y) (COMMA|) (m|wm), FIGURE yom, male (PATIENT|consumer), (sex|gender) (:|) m
    not after: OF_ANOTHER
  - answer: F
    says: FIGURE f
    only after: START (a|PATIENT is a|)
    not after: (temp|temperature|fever|t|tmax) (:|)
    not before: END, (fever|temp*), /
  # "My daughter", told by a parent.
  - answer: F
    says: (my|our) (NUMBER _ AGED|) (daughter|granddaughter)
    not before: _ (TELLS|drove|helped|came|who)
    not after: (i|me) ...
  - answer: M
    says: (my|our) (NUMBER _ AGED|) (son|grandson)
    not before: _ (TELLS|drove|helped|came|who)
    not after: (i|me) ...
  - answer: M
    says: he, his, him, himself
    not after: OTHER_SUBJECT
    not before: HIS_OWN, TELLS
  - answer: F
    says: she, her, herself
    not after: OTHER_SUBJECT
    not before: HIS_OWN, TELLS
  # After a relative, a pronoun of the other sex is the patient's.
  - answer: M
    says: he, his, him, himself
    only after: (mother|mom) ...
    not after: (REPORTER|father|dad|PEER) ...
  - answer: F
    says: she, her, herself
    only after: (father|dad) ...
    not after: (REPORTER|mother|mom|PEER) ...
