# Whether the patient stayed in hospital. An emergency visit is no stay. The first rule that fits decides.
# words.yaml says how phrases are written.
words:
  HOSPITAL: hospital, hosp
  UNIT: icu, picu, nicu, ccu, micu, cicu, intensive care, critical care
  DENIED: >
    NOT (AUXILIARY|) (AUXILIARY|) (require*|need*|necessitate*|result in|lead to|cause|involve|want*|report*|seen or|treated or|) (to be|for|an|any|a|) (inpatient|overnight|hospital|),
    (NOT|none) _ _ _ _ _ _ (COMMA _ _|) (or|nor) (AUXILIARY|), NOT (cause|caused) / prolong*, NOT (indicate|state|mention|report) _ _ _ _ _ _, non, (refus*|declin*|avoid*|prevent*) _ _
  UNREAL: >
    (if|whether|unless) _ _ _ _ _, (will|would|may|might|could|should|possible|possibly|almost|nearly|consider*|recommend*|advised|wanted|offered|plan*) _ _ _
  NOT_THIS_STAY: >
    SOMEBODY_ELSE (AUXILIARY|) (AUXILIARY|), PAST ..., (previous|previously|prior|past|recent), LONG_AGO (COMMA|) _ _ _
  NO_STAY: >
    _ _ (vaccinated|immunized), ... at the time of VACCINE, or prolongation COMMA, (:|?) (no|n|none), (COMMA|or) (or|) _ _ (disab*|incapacit*), after birth, _ _ _ _ _ LONG_AGO, (was|is|) (not|unknown) (required|needed|necessary|reported|indicated|END), (was|) (refused|declined)
  EMERGENCY: (to|in|into|at) (the|a|an|our|) (local|HOSPITAL|) (er|ed|e . r|emergency|urgent care)
rules:
  - answer: yes
    says: >
      hospitaliz*, hospitalised, hospitalisation*, hosp ' d, hosp ' ed, rehospitali*, inpatient, (as an|an) in patient, hospitilized, hospitialized, hopitalized, hospitlized,
      (put (him|her|me|)|placed|end* up|was|is|currently|recovering) in (the|) HOSPITAL, (airlifted|air lifted|flown) to _ _ _ (HOSPITAL|medical center),
      transferred to (another|a|the|) (tertiary|children ' s|childrens|another) _ (HOSPITAL|medical center),
      HOSPITAL (d / c|dc),
      HOSPITAL (stay|course|admission|day|discharge),
      (admitted|admit|adm|admission|readmitted) (PATIENT|him|her|me|) (to|into|in|at|@) _ _ _ (HOSPITAL|UNIT),
      (in|to|on) (the|an|) (pediatric|cardiac|) UNIT, (discharged|discharge|came home) from (the|) HOSPITAL,
      (kept|stayed|remained|remains|still) (overnight|) (in|at) (the|) HOSPITAL, (kept|observed|stayed) (overnight|over night), overnight (observation|stay),
      (in|at|to) (the|) HOSPITAL (for|x) (about|) (NUMBER|a|several|a few) (DAYS|nights|night|WEEKS|MONTHS), (in|at) (the|) HOSPITAL overnight,
      (DAYS|nights|the night|WEEKS) (in|at|@) (the|) HOSPITAL, (overnight|over night) (in|at) (the|) HOSPITAL,
      (treated|observed|monitored|died|expired|while|now|isolation|put|stay|stayed) (in|into) (the|) HOSPITAL, stay at (the|) HOSPITAL,
      (in|at) (the|) HOSPITAL (from|until|since|over the next), HOSPITAL (dates|until), HOSPITAL x NUMBER DAYS,
      (kept|monitored|observed|stayed) (PATIENT|him|her|me|) (overnight|over night), admitting _ _ to (the|) HOSPITAL,
      (life flighted|lifeflighted|helicoptered|medevac*) to, hosp (x|for) NUMBER (DAYS|d), (pt|was|&|START) hosp (for|w /|x|END), (pt|was) hosp
    not after: >
      DENIED, UNREAL, NOT_THIS_STAY, (works|working|work|nurse|employee|administered|given) _, VACCINE (in|at|during|upon|on), treated and,
      (concerning|exposed to) (a|an) _ _ _, attempted, such as
    not before: NO_STAY, (' s|) (er|ed|emergency|pharmacy|nurse), for (a few|several|DIGIT_WORD|1|2|3|4|5|6|8) hours, (nurse|rn|physician) (who|reported|reports)
  - answer: yes
    says: admitted, admited, admit, readmitted, admission, adm (to|for|w /|x|overn*|DATE|FIGURE /), (&|and) adm
    not after: DENIED, UNREAL, NOT_THIS_STAY, (er|ed|emergency room|emergency department), (i|must|have to|will|to)
    not before: >
      NO_STAY, EMERGENCY, that, (he|she|i), to (having|being|taking|using|feeling|drinking|not|smoking|increasing),
      (to|into) _ _ _ (nursing|hospice|facility|rehab*|school|college|care home)
  - answer: yes
    says: >
      (discharged|released) (home|) (on day|NUMBER DAYS later|after NUMBER DAYS|(on|) (the|) (next|following) (day|morning)),
      discharged (to|into) (a|an|) (acute|inpatient|) (rehab*|skilled|snf)
    not after: DENIED, UNREAL, NOT_THIS_STAY
  # These also come of a resuscitation in the emergency room.
  - answer: yes
    says: >
      (discharge|d / c|dc) summar*, intubated, extubated, mechanical ventilation, life support, on (a|the|) (ventilator|ecmo),
      icu, picu, intensive care
    not after: DENIED, UNREAL, NOT_THIS_STAY, (er|ed|emergency room), (works|working|work|nurse|employee) _ _, attempted
    not before: from (the|) (er|ed), nurse, rn
    not with: (cardiac|cardiopulmonary|full) arrest, autopsy, pronounced, cpr, resuscitat*, doa, (not|never) (admitted|hospitali*)
  # A discharge with a date of its own. One from the emergency room is on the day of the visit.
  - answer: yes
    says: (discharged|dc ' d|d / c ' d) (home|to home|) (on|) (DATE|FIGURE / FIGURE|MONTH FIGURE)
    not after: DENIED, UNREAL, NOT_THIS_STAY, (er|ed|emergency) ...
  - answer: yes
    says: prior to admission, on admission
    not after: (er|ed|emergency) ..., PAST ...
    not before: to (the|) (er|ed|emergency|nursing|facility)
  - answer: no
    says: hospitali*, admitted, admission
    only after: DENIED
    not after: (unknown|known|reported|sure|clear|if|whether) _ _ _ _ _, NOT_THIS_STAY, SOMEBODY_ELSE ...
    not before: _ _ _ _ _ LONG_AGO, before, until
  - answer: no
    says: hospitali* (:|?) no
