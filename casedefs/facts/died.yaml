# Whether the patient died. The first rule that fits decides. words.yaml says how phrases are written.
words:
  UNBORN: fetal, foetal, fetus, foetus, intrauterine, in utero, embryo, embryonic, stillb*, unborn (baby|child)
  UNREAL: >
    NOT _ _ _, (almost|nearly|near|could have|would have|might have|may have|like|if|whether|thought|feared) _ _ _,
    (fear|risk|afraid|scared|feeling|sense|thoughts|brink|verge|cause*|lead|worried) (of|to|about|) (impending|sudden|) 
  OF_ANOTHER: SOMEBODY_ELSE (AUXILIARY|) (AUXILIARY|), family (history|hx) ..., UNBORN _ _ _, (dog|cat|phone|battery) _
rules:
  - answer: yes
    says: >
      died, dies, passed away, deceased, (found|pronounced|declared|was|is) (him|her|PATIENT|) (brain|) dead, dead on arrival, doa,
      succumbed, (cause|causes|date|time|manner) of (his|her|the|) death, death certificate, autopsy, post mortem, postmortem, coroner*,
      medical examiner*, sids, sudden (infant|unexpected|unexplained) death, (crib|cot) death,
      fatal outcome, outcome _ _ _ _ _ (was|as|:) fatal, (was|were) fatal, (PATIENT|he|she) (was|) pronounced,
      (could not|unable to) be (resuscitated|revived), resuscitation (efforts|attempts|) (was|were|) unsuccessful
    not after: >
      OF_ANOTHER, (almost|nearly|near|near miss|aborted|could have|would have|might have|like|if|whether|thought|feared|risk of|risk for) (i|he|she|the|PATIENT|) (PATIENT|) (had|has|),
      (not|never|nobody|no one) (AUXILIARY|), (swelling|pain|it|arm|rash|fever) (AUXILIARY|), UNBORN ..., (miscarriage|abortion) ...
    not before: (down|off), (:|?) (no|n), in utero, (RELATIVE|UNBORN), of (the|a|his|her) (RELATIVE|UNBORN), ... (stillb*|fetus|fetal)
  - answer: yes
    says: expired, passed
    only after: (PATIENT|he|she) (AUXILIARY|) (AUXILIARY|), (and|&) (later|then|subsequently)
    not before: >
      (out|the|a|an|his|her|some|FIGURE _ stool*|stool*|gas|urine|blood|bloody|clots|large|VACCINE|dose|lot|through|all|hearing|it),
      _ _ (out|VACCINE|stool*)
  - answer: yes
    says: expired
    not after: (VACCINE|dose|doses|lot|vial|product|diluent|RECEIVED|with|an|of) ..., START, OF_ANOTHER, (was|were|is|had|has|which|that|not)
    not before: _ _ _ (VACCINE|dose|doses|lot|vial|product|diluent)
  - answer: yes
    says: death
    not after: >
      UNREAL, OF_ANOTHER, (cell|tissue|bone|muscle|like|to|or|near|life and|neonatal|close to), RELATIVE ' s _, PAST ...
    not before: (:|?) (no|n), (of|in) (the|a|his|her|my|) (RELATIVE|UNBORN|OFFSPRING|family), in utero, warmed, (COMMA|or) (life|hospital*|disab*)
  - answer: no
    says: (did not|didn ' t) die, (died|death) (:|?) no, PATIENT (survived|is alive)
