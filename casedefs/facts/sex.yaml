# The patient's sex. The first rule that fits decides. words.yaml says how rules are written.
words:
  HE: he, his, him, himself
  SHE: she, her, herself
  FIRST_PERSON: me, my, i (am|was|had|have|went|got|felt)
  AGED: NUMBER (YEARS|MONTHS|WEEKS|DAYS|y) (old|), NUMBER (y / o|y . o|yo|m / o)
  INTRODUCED: >
    (AGED|(YEARS|MONTHS|FIGURE) old) (COMMA|BRACKET|) _ _ (COMMA|) _,
    (concerning|concerned|concerns|regarding|in|is|was|am|that|revealed|START) (a|an|this) _ _ (COMMA|), healthy (COMMA|) _ _,
    this, START, grade, adult, elderly, newborn, young, caucasian, white, hispanic, asian, american, appearing _,
    (sex|gender) (:|is|=|)
  OF_ANOTHER: >
    (birth to|delivered|delivery of|contact with|exposed to|next to|breastfe*) _ _ _ _ _ _,
    another (PATIENT|person) ..., also reported that ..., (administered|given) by _ _ _, (PATIENT ' s|pts) AGED, RELATIVE (COMMA|BRACKET|who|) (is|was|) (a|an|) AGED
  NO_PATIENT: (and|or|/) (a|) (female|male|child*), had called, fetus, foetus, pattern, ' s, RELATIVE TELLS, _ _ concerning, _ who reported (that|) (his|her)
  # A pronoun is not the patient's after a relative or a reporter, or where it does what a clinician does.
  OTHER_SUBJECT: (RELATIVE|REPORTER) ...
  OF_A_HELPER: >
    (RELATIVE|OFFSPRING|child|baby|infant|patient|patients|office|opinion|practice) (END|COMMA|who|was|had|RECEIVED|developed),
    (also|then|) (prescribed|ordered|recommended|advised|instructed|suggested|diagnosed|examined|referred|treated|gave|considered|discussed|insisted),
    (TELLS|noticed|would|to) _ _ _ _ (child|baby|infant|pt|patient|patients|son|daughter), (AGED|) (healthy|) OFFSPRING
  BODY_PART: >
    arm, arms, leg, legs, thigh, thighs, face, body, chest, neck, trunk, shoulder, deltoid, eyes, throat, lips, tongue, skin,
    stomach, abdomen, symptoms, fever, temperature, temp, rash, head, hands, feet, foot, cheek, cheeks, mouth, ears,
    knee, knees, elbow, bottom, buttocks, torso, breath, breathing, blood pressure, bp, pulse, heart rate, vitals, pain
  DESCRIBED: (approximately|approx|) (AGED|) (healthy|white|caucasian|infant|baby|teenage|) (grand|)
  PARENT: mother, mom, mum, father, dad, parent, parents
  ANOTHER_CHILD: (PATIENT ' s|patients|pts|other|older|younger|another|(exposed|exposure) to _|contact with _) DESCRIBED
  # What a helper does, and not a patient.
  HELPED: _ (TELLS|drove|helped|came|rushed) (him|her|me|the PATIENT)
  # What befalls a patient.
  AILING: >
    (also|then|subsequently|) (developed|experienced|broke out|vomited|fainted|passed out|became|recovered|woke|awoke|cried|complained|started|began),
    was (hospitalized|admitted|discharged|diagnosed|treated|seen|vaccinated|given|taken|transported), had (a|) (fever|rash|seizure|temp*)
  # What is said of a child, and not of the parent who tells it.
  AS_A_CHILD: >
    (developed|broke out|vomited), (started|began|was|kept) (crying|screaming|vomiting|shaking|running a),
    (was|is|became|seemed) (very|) (fussy|irritable|cranky|lethargic|limp|inconsolable|unresponsive), felt (warm|hot),
    had (a|) (fever|rash|seizure|temp*)
  # What is said of whoever is being looked after.
  UNDER_CARE: >
    AILING, (was|is) (having|feeling|placed|observed|monitored|sent|released|improving|alert|able|unable), felt, feels, remained,
    denied, denies, c / o, has (a|no|) (history|hx)
  BEFELL: >
    received, recieved, got (his|her|the), developed, experienced, died, passed away, began, started, became, woke up (in|with),
    had (a|severe|his|her), was (vaccinated|given|diagnosed|hospitalized|admitted|paralyzed|found)
  I_AM_THE_PATIENT: >
    i (RECEIVED|was given) _ _ _ (VACCINE|dose), my (VACCINE|arm|body|head|symptoms), (took|drove|helped|found) me,
    i (felt|developed|experienced|fainted)
  CARED_FOR: >
    home, a (warm|cool|) bath, antibiotics, to, in, into, on, back, up, sit, lie, lay,
    tylenol, motrin, benadryl, ibuprofen, unresponsive, slumped, dead
  HER_BODY: >
    (am|was|is|be|became|days|weeks|months|PATIENT|currently|START|to a) pregnant, (START|healthy|intrauterine) pregnancy,
    pregnancy test, menopaus*, mammogram, my (pregnancy|period|periods|menstrual), menstrua*, menses, vaginal,
    miscarriage, lmp, edd, edc, (heavy|light|missed|late) (period|periods), my (ovary|ovaries|uterus|breasts|cycle|ob|obgyn|gyn*),
    labia, vulva*, hysterectomy, spontaneous abortion*, PATIENT (delivered|gave birth)
  HIS_BODY: testic*, scrot*, penis, penile, prostate, orchitis, erectile, foreskin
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
  - answer: F
    says: i am (currently|still|) (breastfeeding|breast feeding|_ _ pregnant)
    not with: (my|the|our) DESCRIBED (son|daughter|baby|infant) (RECEIVED|AILING)
  - answer: F
    says: (female|woman) (REPORTER|registered nurse|employee|consumer|) who (on DATE|in _ FIGURE|) (was vaccinated|RECEIVED)
    not after: OF_ANOTHER
  - answer: M
    says: (male|man) (REPORTER|registered nurse|employee|consumer|) who (on DATE|in _ FIGURE|) (was vaccinated|RECEIVED)
    not after: OF_ANOTHER
  # Told by a parent or a spouse.
  - answer: F
    says: (his|her|their) DESCRIBED (daughter|granddaughter|wife)
    only after: (concerning|regarding|described|(TELLS|stating|saying|reporting|indicated) (that|))
    not before: HELPED
    not after: (PATIENT|vaccinee) _ _ _
  - answer: F
    says: (my|our) (AGED|) (daughter|granddaughter|wife|mother|mom) BEFELL, (took|brought|gave) (my|our) (AGED|) daughter
    not with: I_AM_THE_PATIENT
  - answer: F
    says: (my|our) DESCRIBED (daughter|granddaughter)
    only after: START (on DATE|) (COMMA|), after, VACCINE COMMA
    not before: _ (TELLS|drove|helped|came)
    not with: I_AM_THE_PATIENT
  - answer: M
    says: (his|her|their) DESCRIBED (son|grandson|husband)
    only after: (concerning|regarding|described|(TELLS|stating|saying|reporting|indicated) (that|))
    not before: HELPED
    not after: (PATIENT|vaccinee) _ _ _
  - answer: M
    says: (my|our) (AGED|) (son|grandson|husband|father|dad) BEFELL, (took|brought|gave) (my|our) (AGED|) son
    not with: I_AM_THE_PATIENT
  - answer: M
    says: (my|our) DESCRIBED (son|grandson)
    only after: START (on DATE|) (COMMA|), after, VACCINE COMMA
    not before: _ (TELLS|drove|helped|came)
    not with: I_AM_THE_PATIENT
  - answer: F
    says: daughter
    only after: PARENT ...
    not after: ANOTHER_CHILD, my PARENT ...
    not with: son, FIRST_PERSON, (PATIENT ' s|patients|pts) daughter
  - answer: M
    says: son
    only after: PARENT ...
    not after: ANOTHER_CHILD, my PARENT ...
    not with: daughter, FIRST_PERSON, (PATIENT ' s|patients|pts) son
  # Where the writer does not know or hides who is meant, pronouns tell nothing.
  - answer: unknown
    says: (he|she|his|her|him) (/|or) (he|she|his|her|him), s / he, s BRACKET he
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
  - answer: F
    says: she AS_A_CHILD
    only after: PARENT (TELLS|thought) (that|)
    not with: HE
  # A nurse or a pharmacist may write "I" and still tell of a patient.
  - answer: F
    says: she UNDER_CARE
    not after: OTHER_SUBJECT
    not before: that, the, it, this
    not with: ELDER, OFFSPRING, I_AM_THE_PATIENT, he UNDER_CARE, my REPORTER
  - answer: M
    says: he UNDER_CARE
    not after: OTHER_SUBJECT
    not before: that, the, it, this
    not with: father, dad, OFFSPRING, I_AM_THE_PATIENT, she UNDER_CARE, my REPORTER
  - answer: F
    says: SHE
    only after: PATIENT ...
    not after: OTHER_SUBJECT
    not before: OF_A_HELPER
    not with: ELDER, OFFSPRING, child, baby, infant, I_AM_THE_PATIENT, HE
  - answer: M
    says: HE
    only after: PATIENT ...
    not after: OTHER_SUBJECT
    not before: OF_A_HELPER
    not with: father, dad, OFFSPRING, I_AM_THE_PATIENT, SHE
  # Whoever is advised or examined, where no relative is there to be.
  - answer: F
    says: (told|advised|instructed|referred|examined|observed|monitored) her
    not after: i
    not with: RELATIVE, OFFSPRING, child, baby, infant, I_AM_THE_PATIENT, my, him
  - answer: M
    says: (told|advised|instructed|referred|examined|observed|monitored) him
    not after: i
    not with: RELATIVE, OFFSPRING, child, baby, infant, I_AM_THE_PATIENT, my, her, REPORTER ... (END|) told him
  # Whoever is taken, seen or treated is the patient.
  - answer: F
    says: (took|take|taken|brought|bring|rushed|drove|found|gave|give|see|put|sent|had) her CARED_FOR
    not with: him, FIRST_PERSON
  - answer: M
    says: (took|take|taken|brought|bring|rushed|drove|found|gave|give|see|put|sent|had) him CARED_FOR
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
