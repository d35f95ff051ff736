# Whether the patient died. The first rule that fits decides. words.yaml says how phrases are written.
words:
  UNBORN: fetal, foetal, fetus, foetus, intrauterine, in utero, embryo, embryonic, stillb*, unborn (baby|child)
  UNREAL: >
    NOT _ _ _, (almost|nearly|near|could have|would have|might have|may have|like|if|whether|thought|feared) _ _ _,
    (fear|risk|afraid|scared|feeling|sense|thoughts|brink|verge|cause*|lead|worried) (of|to|about|) (impending|sudden|) 
  OF_ANOTHER: >
    SOMEBODY_ELSE (AUXILIARY|) (AUXILIARY|), family (history|hx) ..., UNBORN _ _ _,
    (older|younger|his|her) (sibling|brother|sister), (grandparents|others|many of them) (COMMA|) _ _ _ _ _,
    (dog|puppy|cat|kitten|bat|goat|raccoon|racoon|animal|phone|battery|people|cousin|REPORTER BRACKET) _ _ _
rules:
  - answer: yes
    says: >
      died, (passed|past|passing) away, (prior to|before) (expiring|dying), (have|had|reported|apparently|eventually|later|subsequently) expired END,
      ceased to breathe, ctb on, dead END, deceased, (found|pronounced|declared|was|is) (him|her|PATIENT|) (brain|) dead, dead on arrival, doa,
      succumbed, (cause|causes|date|time|manner) of (his|her|the|) death, death certificate, autopsy, post mortem, postmortem, coroner*,
      medical examiner*, sids, sudden (infant|unexpected|unexplained) death, (crib|cot) death,
      fatal outcome, outcome _ _ _ _ _ (was|as|:) fatal, (was|were) fatal, (PATIENT|he|she) (was|) pronounced,
      (could not|unable to) be (resuscitated|revived), (resuscitation|cpr|code) (efforts|attempts|) (was|were|) (unsuccessful|ceased|terminated),
      unsuccessful (resuscitation|cpr), unable to (revive|resuscitate), (could not|couldn ' t) (revive|resuscitate), unable to bring _ back, funeral home, obituary, morgue, mortuary,
      rigor mortis, (committed|completed) suicide, (hung|hanged|killed) (himself|herself)
    not after: >
      OF_ANOTHER, (almost|nearly|near|near miss|aborted|could have|would have|might have|like|if|whether|thought|feared|risk of|risk for) (i|he|she|the|PATIENT|) (PATIENT|) (had|has|),
      (not|never|nobody|no one) (AUXILIARY|), (swelling|pain|it|arm|leg|hand|rash|fever|cells|tissue|nerve|felt|feel|feels|feeling|looked|went|lot) _ _, liked to have, UNBORN ..., (miscarriage|abortion) ...
    not with: cause of death was (miscarriage|UNBORN)
    not before: (down|off|reflexes|appetite|sensation|strength|at FIGURE COMMA), _ _ LONG_AGO, (:|?) (no|n), in utero, (RELATIVE|UNBORN), of (the|a|his|her) (RELATIVE|UNBORN), ... (stillb*|fetus|fetal)
  - answer: yes
    says: expired, passed
    only after: (PATIENT|he|she) (AUXILIARY|eventually|reported|) (AUXILIARY|), (and|&) (later|then|subsequently|), START (apparently|)
    only before: END, on, at, in, around, after, (COMMA|) (DATE|FIGURE /), (peacefully|suddenly|later|shortly|overnight|today|yesterday|during|due|from|despite), NUMBER (DAYS|hours|hrs)
    not after: (VACCINE|dose|lot|vial|symptoms|feeling|episode|it|pain|dizziness|nausea) ..., OF_ANOTHER
  - answer: yes
    says: expired
    only after: (PATIENT|he|she) _ _, (and|&|had|have|apparently|later|then|subsequently|COMMA|BRACKET|FIGURE)
    not with: (expired|outdated) _ _ _ (VACCINE|dose|doses|lot|vial|product|diluent), expir* date, (VACCINE|dose|lot|vial) _ _ expired, (was|were) released for sale
    not after: (VACCINE|dose|doses|lot|vial|product|diluent) _ _ _, OF_ANOTHER, (was|were|is)
    not before: _ _ _ (VACCINE|dose|doses|lot|vial|product|diluent)
  - answer: yes
    says: death
    not after: >
      UNREAL, OF_ANOTHER, (cell|tissue|bone|muscle|like|(scared|bored|sick|freezing|frozen) to|or|near|life and|neonatal|close to|as|my), RELATIVE ' s _, PAST ..., (result*|stories|reports|cases) (in|of) _ _ _ (or|and)
    not before: (:|?) (no|n), (of|in) (the|a|his|her|my|) (RELATIVE|UNBORN|OFFSPRING|family), in utero, warmed, (COMMA|or) (life|hospital*|disab*)
  # Found with no sign of life, and nothing says that it returned.
  - answer: yes
    says: >
      (without|no|absent|absence of|no presence of) (a|any|) (vital signs|vitals|signs of life), vital signs (were|) absent, found _ _ lifeless,
      found ... (without|with no) (a|) pulse,
      (no|without) (a|) (pulse|heartbeat|heart beat) (or|and|COMMA) (no|) (respirations|breathing|pulse|heartbeat)
    not before: (were|was|) (taken|recorded|available|obtained|reported|changes)
    not with: recover*, rosc, regained, revived, resuscitated, intubat*, returned, admitted, discharged, alert, stable, responded
  - answer: no
    says: (did not|didn ' t) die, (died|death) (:|?) no, PATIENT (survived|is alive)
