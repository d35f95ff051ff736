# The patient's sex. The first rule that fits decides. words.yaml says how rules are written.
words:
  HE: he, his, him, himself
  SHE: she, her, herself
  FIRST_PERSON: me, my, i (am|was|had|have|went|got|felt)
  AGED: NUMBER (YEARS|MONTHS|WEEKS|DAYS|y) (old|), NUMBER (y / o|y . o|yo|m / o)
  INTRODUCED: >
    AGED (COMMA|) _ _ _, (concerning|concerned|concerns|regarding|in|is|was|am|that|START) (a|an|this) _,
    this, START, adult, elderly, (sex|gender) (:|is|=|)
  OF_ANOTHER: >
    (birth to|delivered|delivery of|contact with|exposed to|next to|breastfe*) _ _ _ _ _ _,
    (PATIENT ' s|pts) AGED, RELATIVE (COMMA|BRACKET|who|) (is|was|) (a|an|) AGED
  NO_PATIENT: (and|or|/) (a|) (female|male), fetus, foetus, pattern, ' s, RELATIVE TELLS, _ _ concerning, _ who reported (that|) (his|her)
  # A pronoun is not the patient's after a relative or a reporter, or where it does what a clinician does.
  OTHER_SUBJECT: (RELATIVE|REPORTER) ...
  OF_A_HELPER: >
    (RELATIVE|OFFSPRING|child|baby|infant|patient|patients|office|opinion|practice) (END|COMMA|who|was|had|RECEIVED|developed),
    (also|then|) (prescribed|ordered|recommended|advised|instructed|suggested|diagnosed|examined|referred|treated|gave|considered|discussed|insisted),
    (TELLS|noticed|would|to) _ _ _ _ (child|baby|infant|pt|patient|patients)
  BODY_PART: >
    arm, arms, leg, legs, thigh, thighs, face, body, chest, neck, trunk, shoulder, deltoid, eyes, throat, lips, tongue, skin,
    stomach, abdomen, symptoms, fever, temperature, temp, rash
  # What befalls a patient.
  AILING: >
    (also|then|subsequently|) (developed|experienced|broke out|vomited|fainted|passed out|became|recovered|woke|awoke|cried|complained|started|began),
    was (hospitalized|admitted|discharged|diagnosed|treated|seen|vaccinated|given|taken|transported), had (a|) (fever|rash|seizure|temp*)
  HER_BODY: >
    (am|was|is|weeks|months|PATIENT|currently) pregnant, my (pregnancy|period|periods|menstrual), menstrua*, menses, vaginal,
    miscarriage, lmp, i am (currently|) breastfeeding
  HIS_BODY: testic*, scrot*, penis, penile, prostate, orchitis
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
    says: AGED (COMMA|) (f|wf), FIGURE yof, female (PATIENT|consumer), (sex|gender) (:|) f
    not after: OF_ANOTHER
    not before: NO_PATIENT
  - answer: M
    says: AGED (COMMA|) (m|wm), FIGURE yom, male (PATIENT|consumer), (sex|gender) (:|) m
    not after: OF_ANOTHER
    not before: NO_PATIENT
  # "45 F presents", but not a fever.
  - answer: F
    says: FIGURE f
    only after: START (a|PATIENT is a|)
    only before: (with|w /|who|present*|c / o|PATIENT|RECEIVED|s / p|PAST|no)
    not after: (temp|temperature|fever|t|tmax) (:|)
  - answer: M
    says: FIGURE m
    only after: START (a|PATIENT is a|)
    only before: (with|w /|who|present*|c / o|PATIENT|RECEIVED|s / p|PAST|no)
    not after: (temp|temperature|fever|t|tmax) (:|)
  # Told by a parent or a spouse.
  - answer: F
    says: (his|her|their) (AGED|) (daughter|granddaughter|wife)
    only after: (concerning|regarding|described|(TELLS|stating|saying) (that|))
    not after: (PATIENT|vaccinee) _ _ _
  - answer: F
    says: (my|our) (AGED|) (daughter|granddaughter)
    only after: START (on DATE|) (COMMA|), (took|brought|gave|after)
    not before: _ (TELLS|drove|helped|came)
    not with: i (RECEIVED|was given) _ _ _ (VACCINE|dose), my (VACCINE|arm), (took|drove) me
  - answer: M
    says: (his|her|their) (AGED|) (son|grandson|husband)
    only after: (concerning|regarding|described|(TELLS|stating|saying) (that|))
    not after: (PATIENT|vaccinee) _ _ _
  - answer: M
    says: (my|our) (AGED|) (son|grandson)
    only after: START (on DATE|) (COMMA|), (took|brought|gave|after)
    not before: _ (TELLS|drove|helped|came)
    not with: i (RECEIVED|was given) _ _ _ (VACCINE|dose), my (VACCINE|arm), (took|drove) me
  # Pronouns, where all are of one sex and the patient is not "I".
  - answer: F
    says: SHE
    not after: OTHER_SUBJECT
    not before: OF_A_HELPER
    not with: HE, FIRST_PERSON, (mother|mom|mum) ... (END|COMMA|) she (TELLS|OF_A_HELPER)
  - answer: M
    says: HE
    not after: OTHER_SUBJECT
    not before: OF_A_HELPER
    not with: SHE, FIRST_PERSON
  # Next to the word for the patient, or to a part of the body.
  - answer: F
    says: >
      PATIENT _ _ _ (TELLS|stating|indicates|c / o|felt|feels|thought) (that|) SHE, SHE ELDER, AGED RECEIVED SHE,
      SHE (left|right|l|r|upper|entire|whole|) BODY_PART, SHE (first|second|third|1st|2nd|3rd|) (VACCINE|dose)
    not after: (OFFSPRING|PEER) ..., (ELDER|parent) of (the|)
  - answer: M
    says: >
      PATIENT _ _ _ (TELLS|stating|indicates|c / o|felt|feels|thought) (that|) HE, HE ELDER, AGED RECEIVED HE,
      HE (left|right|l|r|upper|entire|whole|) BODY_PART, HE (first|second|third|1st|2nd|3rd|) (VACCINE|dose)
    not after: (OFFSPRING|PEER) ..., (ELDER|parent) of (the|)
  - answer: F
    says: she AILING
    not after: (OFFSPRING|PEER|SOMEBODY_ELSE) ...
    not with: he AILING, i AILING
  - answer: M
    says: he AILING
    not after: (OFFSPRING|PEER|SOMEBODY_ELSE) ...
    not with: she AILING, i AILING
  # After one parent, a pronoun of the other sex is the child's.
  - answer: F
    says: SHE
    only after: (father|dad) ...
    not after: (REPORTER|mother|mom|mum|PEER) ...
    not before: OF_A_HELPER
  - answer: M
    says: HE
    only after: (mother|mom|mum) ...
    not after: (REPORTER|father|dad|PEER) ...
    not before: OF_A_HELPER
  - answer: F
    says: HER_BODY
    not after: (RELATIVE|OFFSPRING) ...
    not with: HE, infant, baby, newborn, neonate
  - answer: M
    says: HIS_BODY
    not after: (RELATIVE|OFFSPRING) ...
