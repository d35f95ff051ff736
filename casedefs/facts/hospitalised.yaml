# Whether the patient stayed in hospital. An emergency visit is no stay. The first rule that fits decides.
# words.yaml says how phrases are written.
words:
  HOSPITAL: hospital, hosp
  UNIT: icu, picu, nicu, ccu, micu, sicu, cicu, cvicu, intensive care, critical care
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
      HOSPITAL (d / c|dc), UNIT (stay|admission), (in|on|to) (the|a|) (telemetry|step down|medical|pediatric) (unit|floor|ward),
      (is|was) still a patient, where (he|she|i|the PATIENT) (stayed|remained|was kept) (for|x) NUMBER (DAYS|nights|WEEKS),
      (in|at) (the|) HOSPITAL COMMA over the next, (treatment|antibiotics) in (the|) HOSPITAL,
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
      DENIED, UNREAL, NOT_THIS_STAY, (works|working|work|nurse|employee|administered|given) _, VACCINE (in|at|during|upon|on), (RECEIVED|vaccinated) _ _ _ _ _ _ upon, treated and,
      (concerning|exposed to) (a|an) _ _ _, attempted, such as, worked in _, already, vaccinated (shortly|soon|) after _ _
    not before: >
      NO_STAY, for a day (procedure|surgery), ... when (he|she|i) was NUMBER, (in|at) (the|) (er|ed),
      (' s|) (er|ed|emergency|pharmacy|nurse), for (a few|several|DIGIT_WORD|1|2|3|4|5|6|8) hours, (nurse|rn|physician) (who|reported|reports)
  - answer: yes
    says: admitted, admited, admit, readmitted, admission, adm (to|for|w /|x|overn*|DATE|FIGURE /), (&|and) adm
    not after: DENIED, UNREAL, NOT_THIS_STAY, (er|ed|emergency room|emergency department), (i|must|have to|will|to), (immunization|vaccine|vax|college|school|pre)
    not before: >
      NO_STAY, EMERGENCY, that, to me, of (the|) VACCINE, and (discharged|released) from _ (er|ed), (he|she|i), to (having|being|taking|using|feeling|drinking|not|smoking|increasing),
      (to|into) _ _ _ (nursing|hospice|facility|rehab*|school|college|care home)
  - answer: yes
    says: admitted
    only after: to (the|) (er|ed|emergency room|emergency department)
    not after: DENIED, UNREAL, NOT_THIS_STAY
    not before: NO_STAY, that, (he|she|i)
  - answer: yes
    says: >
      (discharged|released) (home|) (on day|NUMBER DAYS later|after NUMBER DAYS|(on|) (the|) (next|following) (day|morning)),
      discharged (to|into) (a|an|) (acute|inpatient|) (rehab*|skilled|snf)
    not after: DENIED, UNREAL, NOT_THIS_STAY
  # A move from one hospital, or from its emergency room, to another.
  - answer: yes
    says: >
      (transferred|transfered|transported|sent (us|him|her|me|)) (again|) to (another|a tertiary|tertiary) _ (HOSPITAL|medical center|facility),
      from there to another HOSPITAL, transferred to (a|) (higher level of care|acute care)
    not after: DENIED, UNREAL, NOT_THIS_STAY
    not before: for possible admission
  - answer: yes
    says: (transferred|transfered) (to (a|the|) _ _ (HOSPITAL|medical center)|here)
    only after: (er|ed|emergency (room|department)|HOSPITAL|center) ... (END ...|)
    not after: DENIED, UNREAL, NOT_THIS_STAY
    not before: (' s|) (er|ed|emergency)
  # These also come of a resuscitation in the emergency room.
  - answer: yes
    says: >
      (discharge|d / c|dc) summar*, intubated, extubated, mechanical ventilation, life support, on (a|the|) (ventilator|ecmo),
      icu, picu, intensive care
    not after: DENIED, UNREAL, NOT_THIS_STAY, (er|ed|emergency room), (works|working|worked|work|nurse|employee) _ _, attempted
    not before: from (the|) (er|ed), nurse, rn
    not with: (cardiac|cardiopulmonary|full) arrest, autopsy, pronounced, cpr, resuscitat*, doa, (not|never) (admitted|hospitali*)
  # A discharge with a date of its own. One from the emergency room is on the day of the visit.
  - answer: yes
    says: (discharged|dc ' d|d / c ' d|released from (the|) HOSPITAL) (home|to home|) (on|) (DATE|FIGURE / FIGURE|MONTH FIGURE)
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
