# Whether the patient stayed in hospital. An emergency visit is no stay. The first rule that fits decides.
# words.yaml says how phrases are written.
words:
  HOSPITAL: hospital, hosp
  UNIT: icu, picu, nicu, ccu, micu, cicu, intensive care, critical care
  DENIED: >
    NOT (AUXILIARY|) (AUXILIARY|) (require*|need*|necessitate*|result in|lead to|cause|involve|want*|report*|seen or|treated or|) (to be|for|an|any|a|) (inpatient|overnight|hospital|),
    NOT _ _ _ _ (or|nor) (AUXILIARY|), NOT (cause|caused) / prolong*, NOT (indicate|state|mention|report) _ _ _ _ _ _, non, (refus*|declin*|avoid*|prevent*) _ _
  UNREAL: >
    (if|whether|unless) _ _ _ _ _, (will|would|may|might|could|should|possible|possibly|almost|nearly|consider*|recommend*|advis*|wanted|offered|plan*) _ _ _
  NOT_THIS_STAY: >
    SOMEBODY_ELSE (AUXILIARY|) (AUXILIARY|), PAST ..., (previous|previously|prior|past|recent), LONG_AGO (COMMA|) _ _ _
  NO_STAY: >
    _ _ (vaccinated|immunized), (:|?) (no|n|none), (COMMA|or) (or|) _ _ (disab*|incapacit*), after birth, _ _ _ _ _ LONG_AGO, (was|is|) (not|unknown) (required|needed|necessary|reported|indicated|END), (was|) (refused|declined)
  EMERGENCY: (to|in|into|at) (the|a|an|our|) (local|HOSPITAL|) (er|ed|e . r|emergency|urgent care)
rules:
  - answer: yes
    says: >
      hospitaliz*, hospitalised, hospitalisation*, hosp ' d, hosp ' ed, rehospitali*, inpatient, (as an|an) in patient, hospitilized, hospitialized, hopitalized, hospitlized,
      (put (him|her|me|)|placed|end* up|was|is|currently|recovering) in (the|) HOSPITAL, (transferred|airlifted|air lifted|flown) to _ _ _ (HOSPITAL|medical center),
      (on|placed on) (a|the|) (ventilator|ecmo), HOSPITAL (d / c|dc), (d / c|dc) (summary|dx),
      HOSPITAL (stay|course|admission|day|discharge),
      (admitted|admit|adm|admission|readmitted) (PATIENT|him|her|me|) (to|into|in|at|@) _ _ _ (HOSPITAL|UNIT),
      (in|to|on) (the|an|) (pediatric|cardiac|) UNIT, discharge (summar*|diagnos*|dx), (discharged|discharge|released|home) from (the|) HOSPITAL,
      (kept|stayed|remained|remains|still) (overnight|) (in|at) (the|) HOSPITAL, (kept|observed|stayed) (overnight|over night), overnight (observation|stay),
      (in|at|to) (the|) HOSPITAL (for|x) (about|) (NUMBER|a|several|a few) (DAYS|nights|night|WEEKS|MONTHS), (in|at) (the|) HOSPITAL overnight,
      (DAYS|nights|the night|WEEKS) (in|at) (the|) HOSPITAL, hosp (x|for) NUMBER (DAYS|d), (pt|was) hosp
    not after: DENIED, UNREAL, NOT_THIS_STAY, (works|working|nurse|employee|VACCINE|administered|given) _
    not before: NO_STAY, (' s|) (er|ed|emergency|pharmacy|nurse), for (a few|several|NUMBER) hours
  - answer: yes
    says: admitted, admited, admit, readmitted, admission, adm (to|for|DATE|FIGURE /)
    not after: DENIED, UNREAL, NOT_THIS_STAY, (er|ed|emergency room|emergency department), (i|must|have to|will|to)
    not before: >
      NO_STAY, EMERGENCY, that, (he|she|i), to (having|being|taking|using|feeling|drinking|not|smoking), of,
      (to|into) _ _ _ (nursing|hospice|facility|rehab*|school|college|care home)
  - answer: yes
    says: discharged (home|) (on day|NUMBER DAYS later|after NUMBER DAYS|(the|) (next|following) (day|morning)|to rehab*)
    not after: DENIED, UNREAL, NOT_THIS_STAY
  - answer: no
    says: hospitali*, admitted, admission
    only after: DENIED
    not after: (unknown|known|reported|sure|clear|if|whether) _ _ _ _ _, NOT_THIS_STAY, SOMEBODY_ELSE ...
    not before: _ _ _ _ _ LONG_AGO, before, until
  - answer: no
    says: hospitali* (:|?) no
