# Whether the patient stayed in hospital. An emergency visit is no stay. The first rule that fits decides.
# words.yaml says how phrases are written.
words:
  HOSPITAL: hospital, hosp
  UNIT: icu, picu, nicu, ccu, micu, intensive care
  DENIED: >
    NOT (AUXILIARY|) (AUXILIARY|) (require*|need*|necessitate*|result in|lead to|cause|involve|want*|report*|seen or|treated or|) (to be|for|an|any|a|) (inpatient|overnight|hospital|),
    NOT _ _ _ _ (or|nor) (AUXILIARY|), non, (refus*|declin*|avoid*|prevent*) _ _
  UNREAL: >
    (if|whether|unless) _ _ _ _ _, (will|would|may|might|could|should|possible|possibly|almost|nearly|consider*|recommend*|advis*|wanted|offered|plan*) _ _ _
  NOT_THIS_STAY: >
    SOMEBODY_ELSE (AUXILIARY|) (AUXILIARY|), PAST ..., (previous|previously|prior|past|recent), LONG_AGO (COMMA|) _ _ _
  NO_STAY: >
    (:|?) (no|n|none), _ _ _ _ _ LONG_AGO, (was|is|) (not|unknown) (required|needed|necessary|reported|indicated|END), (was|) (refused|declined)
  EMERGENCY: (to|in|into|at) (the|a|an|our|) (local|HOSPITAL|) (er|ed|e . r|emergency|urgent care)
rules:
  - answer: yes
    says: >
      hospitaliz*, hospitalised, hospitalisation*, hosp ' d, hosp ' ed, rehospitali*, inpatient, HOSPITAL (stay|course|admission|day|discharge),
      (admitted|admit|adm|admission|readmitted) (PATIENT|him|her|me|) (to|into|in|at|@) _ _ _ (HOSPITAL|UNIT),
      (in|to) (the|) (pediatric|cardiac|) UNIT, discharge (summary|diagnos*|dx), (discharged|released) from (the|) HOSPITAL,
      (kept|stayed|remained|remains|still) (overnight|) (in|at) (the|) HOSPITAL, (kept|observed|stayed) overnight,
      (in|at|to) (the|) HOSPITAL (for|x) (about|) (NUMBER|a|several|a few) (DAYS|nights|night|WEEKS|MONTHS), (in|at) (the|) HOSPITAL overnight,
      (DAYS|nights|night|WEEKS) (in|at) (the|) HOSPITAL, hosp (x|for) NUMBER (DAYS|d), (pt|was) hosp
    not after: DENIED, UNREAL, NOT_THIS_STAY, (works|working|nurse|employee) _ _
    not before: NO_STAY, (er|ed|emergency|pharmacy|nurse)
  - answer: yes
    says: admitted, readmitted, admission, adm
    not after: DENIED, UNREAL, NOT_THIS_STAY, (er|ed|emergency room|emergency department)
    not before: >
      NO_STAY, EMERGENCY, that, (he|she|i), to (having|being|taking|using|feeling|drinking|not|smoking), of,
      (to|into) _ _ _ (nursing|hospice|facility|rehab*|school|college|care home)
  - answer: no
    says: hospitali*, admitted, admission
    only after: DENIED
    not after: (unknown|known|reported|sure|clear|if|whether) _ _ _ _ _, NOT_THIS_STAY, SOMEBODY_ELSE ...
    not before: _ _ _ _ _ LONG_AGO, before, until
  - answer: no
    says: hospitali* (:|?) no
