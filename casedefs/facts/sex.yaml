# The patient's sex. The first rule that fits decides. words.yaml says how rules are written.
words:
  HE: he, his, him, himself
  SHE: she, her, herself
  FIRST_PERSON: me, my, i (am|was|had|have|went|got|felt)
  AGED: NUMBER (YEARS|MONTHS|WEEKS|DAYS|y) (old|), NUMBER (y / o|y . o|yo|m / o)
  INTRODUCED: >
    (AGED|(YEARS|MONTHS|FIGURE) old) (COMMA|BRACKET|) _ _ (COMMA|) _,
    (concerning|concerned|concerns|regarding|in|is|was|am|that|revealed|START) (a|an|this) _ _ (COMMA|), healthy (COMMA|) _ _,
    this, START, grade, adult, elderly, (sex|gender) (:|is|=|)
  OF_ANOTHER: >
    (birth to|delivered|delivery of|contact with|exposed to|next to|breastfe*) _ _ _ _ _ _,
    another (PATIENT|person) ..., also reported that ..., (administered|given) by _ _ _, (PATIENT ' s|pts) AGED, RELATIVE (COMMA|BRACKET|who|) (is|was|) (a|an|) AGED
  NO_PATIENT: (and|or|/) (a|) (female|male), fetus, foetus, pattern, ' s, RELATIVE TELLS, _ _ concerning, _ who reported (that|) (his|her)
  # A pronoun is not the patient's after a relative or a reporter, or where it does what a clinician does.
  OTHER_SUBJECT: (RELATIVE|REPORTER) ...
  OF_A_HELPER: >
    (RELATIVE|OFFSPRING|child|baby|infant|patient|patients|office|opinion|practice) (END|COMMA|who|was|had|RECEIVED|developed),
    (also|then|) (prescribed|ordered|recommended|advised|instructed|suggested|diagnosed|examined|referred|treated|gave|considered|discussed|insisted),
    (TELLS|noticed|would|to) _ _ _ _ (child|baby|infant|pt|patient|patients|son|daughter), (AGED|) (healthy|) OFFSPRING
  BODY_PART: >
    arm, arms, leg, legs, thigh, thighs, face, body, chest, neck, trunk, shoulder, deltoid, eyes, throat, lips, tongue, skin,
    stomach, abdomen, symptoms, fever, temperature, temp, rash
  # What befalls a patient.
  AILING: >
    (also|then|subsequently|) (developed|experienced|broke out|vomited|fainted|passed out|became|recovered|woke|awoke|cried|complained|started|began),
    was (hospitalized|admitted|discharged|diagnosed|treated|seen|vaccinated|given|taken|transported), had (a|) (fever|rash|seizure|temp*)
  BEFELL: >
    received, recieved, got (his|her|the), developed, experienced, died, passed away, began, started, became, woke up (in|with),
    had (a|severe|his|her), was (vaccinated|given|diagnosed|hospitalized|admitted|paralyzed|found)
  I_AM_THE_PATIENT: >
    i (RECEIVED|was given) _ _ _ (VACCINE|dose), my (VACCINE|arm|body|head|symptoms), (took|drove|helped|found) me,
    i (felt|developed|experienced|fainted)
  CARED_FOR: to, in, into, on, back, up, sit, lie, lay, tylenol, motrin, benadryl, ibuprofen, unresponsive, slumped, dead
  HER_BODY: >
    (am|was|is|be|became|weeks|months|PATIENT|currently|START) pregnant, pregnancy test, menopaus*, mammogram, my (pregnancy|period|periods|menstrual), menstrua*, menses, vaginal,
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
    says: (my|our) (AGED|) (daughter|granddaughter|wife|mother|mom) BEFELL, (took|brought|gave) (my|our) (AGED|) daughter
    not with: I_AM_THE_PATIENT
  - answer: F
    says: (my|our) (AGED|) (daughter|granddaughter)
    only after: START (on DATE|) (COMMA|), after
    not before: _ (TELLS|drove|helped|came)
    not with: I_AM_THE_PATIENT
  - answer: M
    says: (his|her|their) (AGED|) (son|grandson|husband)
    only after: (concerning|regarding|described|(TELLS|stating|saying) (that|))
    not after: (PATIENT|vaccinee) _ _ _
  - answer: M
    says: (my|our) (AGED|) (son|grandson|husband|father|dad) BEFELL, (took|brought|gave) (my|our) (AGED|) son
    not with: I_AM_THE_PATIENT
  - answer: M
    says: (my|our) (AGED|) (son|grandson)
    only after: START (on DATE|) (COMMA|), after
    not before: _ (TELLS|drove|helped|came)
    not with: I_AM_THE_PATIENT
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
      PATIENT _ _ _ (TELLS|stating|indicates|c / o|felt|feels|thought) (to _ _|) (that|) SHE, told (the|) PATIENT (that|) SHE,
      PATIENT RECEIVED SHE, SHE ELDER, AGED RECEIVED SHE,
      SHE (left|right|l|r|upper|entire|whole|) BODY_PART, SHE (first|second|third|1st|2nd|3rd|) (VACCINE|dose)
    not after: (OFFSPRING|PEER) ..., (ELDER|parent) of (the|)
  - answer: M
    says: >
      PATIENT _ _ _ (TELLS|stating|indicates|c / o|felt|feels|thought) (to _ _|) (that|) HE, told (the|) PATIENT (that|) HE,
      PATIENT RECEIVED HE, HE ELDER, AGED RECEIVED HE,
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
  # Whoever is taken, seen or treated is the patient.
  - answer: F
    says: (took|take|taken|brought|bring|rushed|found|gave|give|see|put|sent|had) her CARED_FOR
    not with: him, FIRST_PERSON
  - answer: M
    says: (took|take|taken|brought|bring|rushed|found|gave|give|see|put|sent|had) him CARED_FOR
    not with: (took|take|brought|found|gave) her, (to|took|drove) me
  - answer: F
    says: daughter (AGED|) (RECEIVED|AILING|was|is|awoke)
    only after: START, TELLS (that|) (her|his|)
    not before: TELLS, (with|present|called|notified|contacted|informed)
    not with: PATIENT, HE
  - answer: M
    says: son (AGED|) (RECEIVED|AILING|was|is|awoke)
    only after: START, TELLS (that|) (her|his|)
    not before: TELLS, (with|present|called|notified|contacted|informed)
    not with: PATIENT
  # Where no one else is in the story, a pronoun is the patient's.
  - answer: F
    says: SHE
    not after: REPORTER _ _
    not before: OF_A_HELPER
    not with: RELATIVE, OFFSPRING, child, baby, infant, FIRST_PERSON, HE
  - answer: M
    says: HE
    not after: REPORTER _ _
    not before: OF_A_HELPER
    not with: RELATIVE, OFFSPRING, FIRST_PERSON, SHE
  - answer: F
    says: her (own|primary|family|) (REPORTER|husband|employer|supervisor), (states|stated|c / o|reports) she (felt|feels|has had)
    not with: ELDER, OFFSPRING, child, baby, infant, FIRST_PERSON, his (own|primary|family|) REPORTER
  - answer: M
    says: his (own|primary|family|) (REPORTER|wife|employer|supervisor), (states|stated|c / o|reports) he (felt|feels|has had)
    not after: (REPORTER|father|dad) _
    not with: OFFSPRING, FIRST_PERSON, her (own|primary|family|) REPORTER
  - answer: M
    says: he (received|got|had|has) (a|his|the|) _ (VACCINE|fever|rash|chicken*|hives)
    not after: (PEER|SOMEBODY_ELSE) ...
    not with: FIRST_PERSON
  - answer: F
    says: she (received|got|had|has) (a|her|the|) _ (VACCINE|fever|rash|chicken*|hives|diarrhea)
    not after: (PEER|SOMEBODY_ELSE) ...
    not with: FIRST_PERSON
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
