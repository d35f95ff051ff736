# Kawasaki disease and multisystem inflammatory syndrome: their names, signs, blood tests and treatment.

sites:
  bnp:
    kind: measure
    phrases: bnp, bnps, (b type|brain|) (natriuretic|naturetic) peptide
    units:
      - {names: "pg/ml, ng/l", plausible: 0 to 100000, unwritten: 0 to 100000}
  pro_bnp:
    kind: measure
    phrases: (nt|n terminal|) (pro bnp|probnp), ntprobnp, nt bnp, (nt|n terminal|) pro (b type|brain) natriuretic peptide
    units:
      - {names: "pg/ml, ng/l", plausible: 0 to 200000, unwritten: 0 to 200000}
  ferritin:
    kind: measure
    phrases: ferritin
    units:
      - {names: "ng/ml, ug/l, mcg/l", plausible: 0 to 200000, unwritten: 0 to 200000}
  procalcitonin:
    kind: measure
    phrases: procalcitonin, procal, pro calcitonin
    units:
      - {names: "ng/ml, ug/l, mcg/l", plausible: 0 to 1000, unwritten: 0 to 1000}
  white_cells:
    kind: measure
    phrases: wbc, wbcs, wcc, white (blood|) (cell|cells), white (blood|) count, leukocytes, leucocytes, (leukocyte|leucocyte) count
    units:
      - {names: "k, thousand, /nl, x10^9/l, x10^3/ul, x10^3/mm3, x10^3, x10e3, x10e9, 10^3, 10^9", plausible: 0 to 300, unwritten: 1 to 99}
      - {names: "/ul, /mcl, /mm3, /cumm, cells, x10^6/l", times: 0.001, plausible: 100 to 300000, unwritten: 200 to 99000}
  urine_white_cells:
    kind: measure
    phrases: (urinalysis|ua|urine) (:|showed|) (wbc|wbcs|leukocytes), (wbc|wbcs|leukocytes|white cells) in urine
  # A bare number after these is as often a percentage as a count, so only the absolute counts are read.
  neutrophils: {kind: measure, phrases: "neutrophil, neutrophils, neuts, segs, polys"}
  lymphocytes: {kind: measure, phrases: "lymphocyte, lymphocytes, lymphs"}
  neutrophil_count:
    kind: measure
    phrases: anc, (absolute|abs) (neutrophil|neutrophils), (neutrophil|neutrophils) (absolute|abs)
    units:
      - {names: "k, /nl, x10^9/l, x10^3/ul, x10^3/mm3, x10^3, x10e3, 10^3", plausible: 0 to 100, unwritten: 0 to 60}
      - {names: "/ul, /mcl, /mm3, cells, x10^6/l", times: 0.001, plausible: 0 to 100000, unwritten: 100 to 60000}
  lymphocyte_count:
    kind: measure
    phrases: alc, (absolute|abs) (lymphocyte|lymphocytes|lymphs), (lymphocyte|lymphocytes|lymphs) (absolute|abs)
    units:
      - {names: "k, /nl, x10^9/l, x10^3/ul, x10^3/mm3, x10^3, x10e3, 10^3", plausible: 0 to 100, unwritten: 0 to 30}
      - {names: "/ul, /mcl, /mm3, cells, x10^6/l", times: 0.001, plausible: 0 to 100000, unwritten: 100 to 30000}
  serum_albumin:
    kind: measure
    phrases: albumin
    units:
      - {names: "g/dl, gm/dl", times: 10, plausible: 0.5 to 7, unwritten: 1.1 to 6}
      - {names: g/l, plausible: 5 to 70, unwritten: 12 to 60}
  alanine_aminotransferase:
    kind: measure
    phrases: alt, sgpt, alanine (aminotransferase|transaminase), transaminase, transaminases, lft, lfts, liver (enzymes|function tests)
    units:
      - {names: "u/l, iu/l, units/l", plausible: 0 to 30000, unwritten: 4 to 30000}
  coronary_vessels:
    phrases: coronary, coronaries, coronary (artery|arteries), lmca, rca

signs:
  # Narrower than "high": platelets that "increased to 42,000" are still low.
  above_normal:
    adjectives: high, elevated, elev
  widening:
    nouns: aneurysm, aneurysms, dilation, dilatation, dilations, dilatations, ectasia
    adjectives: dilated, ectatic, aneurysmal
  cracking:
    nouns: cracking, fissuring, fissures
    adjectives: cracked, fissured, chapped
  peeling:
    nouns: peeling, desquamation
    adjectives: peeled, desquamating, desquamated

terms:
  kawasaki_disease:
    label: Kawasaki disease
    ask: Did a clinician diagnose Kawasaki disease, complete or incomplete?
    phrases: >
      (kawasaki|kawasakis) (disease|syndrome|synd|), (incomplete|atypical|complete|classic) (kd|kawasaki|kawasakis),
      mucocutaneous lymph node (syndrome|synd), mcls, mlns, (diagnosed with|diagnosis of|dx|treated for) kd
    denied: (not|didnt) meet (full|all) criteria for (kawasaki|kawasakis)
    coded: Kawasaki's disease

  kawasaki_like_illness:
    label: a Kawasaki-like illness
    phrases: (kawasaki|kawasakis) (disease|) like

  multisystem_inflammatory_syndrome:
    label: multisystem inflammatory syndrome
    ask: Did a clinician diagnose MIS-C or MIS-A?
    phrases: >
      mis (c|a|v), misc, pims, pims ts, pmis,
      (multisystem|multi system|multisystemic|multi systemic|multiorgan|multi organ) (inflammatory|inflammation) (syndrome|disease|disorder),
      (multisystem|multi system) inflammatory response syndrome, multi inflammatory (system|) syndrome,
      inflammatory (multisystem|multi system) syndrome
    denied: low (clinical|) (suspicion|concern) (for|of) (mis c|misc|mis a), (not|didnt) fit (with|) (mis c|misc|mis a)
    coded: Multisystem inflammatory syndrome, Multisystem inflammatory syndrome in (children|adults)

  hyperinflammation:
    label: a hyperinflammatory state
    phrases: >
      hyperinflammation, hyperinflammatory, hyper (inflammation|inflammatory), cytokine storm, (multisystem|multi system) inflammation,
      systemic inflammatory response, macrophage activation syndrome, (mis c|misc|mis a) like
    coded: Cytokine storm, Systemic inflammatory response syndrome

  # The term "fever" includes these two, since their phrases cover its words.
  fever_for_five_days:
    label: fever for 5 days or more
    ask: On how many days in a row was there fever?
    phrases: >
      (fever|fevers) (x|for|lasting|lasted|lasted for|persisted for) (5|6|7|8|9|10|11|12|14|five|six|seven|ten) days,
      (fever|fevers) (x|for|lasting|lasted|lasted for|persisted for) (a|1|one|over a|more than a|more than 1) week,
      (fever|fevers) (x|for|lasting|lasted) (1 wk|2 wks|2 wk|2 weeks|two weeks|3 weeks|5 d|6 d|7 d|5 day|5-6 days|5-7 days),
      (5|6|7|8|9|10|five|six|seven|ten) (days of|d of|day history of|days of high|day) (fever|fevers),
      (fever|fevers|febrile) (for|for past|for last|for over|for more than|for about|for at least) (5|6|7|8|9|10|five|six|seven|ten) days,
      (5|6|7|five|six|seven) (days of|day history of) (high|persistent|daily|intermittent) (fever|fevers), fever ( (5|6|7|8|9|10) days ),
      week of (fever|fevers), (fifth|sixth|seventh|5th|6th|7th) day of fever, day (5|6|7) of fever, prolonged (fever|fevers)

  fever_for_three_days:
    label: fever for 3 days or more
    ask: On how many days in a row was there fever?
    phrases: >
      (fever|fevers) (x|for|for about|lasting|lasted|lasted for|persisted for) (3|4|three|four|3-4|3-5|4-5|several) days,
      (fever|fevers) (x|for|lasting|lasted) (3 d|4 d|3 day|4 day|72 hours|72 hrs),
      (3|4|three|four|3-4|4-5|several) (days of|d of|day history of|days of high|day) (fever|fevers),
      (fever|fevers) (for past|for last|for over|for more than|for at least) (3|4|three|four) days, fevers x (3|4) d, fever ( (3|4) days ),
      (3|4|three|four) (days of|day history of) (high|persistent|daily|intermittent) (fever|fevers),
      (third|fourth|3rd|4th) day of fever, day (3|4) of fever, febrile (x|for) (3|4|5|three|four|five) days,
      (fever|fevers) (of|to|up to|) (101|102|103|104|105) (x|for) (3|4|5|6|7|three|four|five) days
    includes: fever_for_five_days

  conjunctival_injection:
    label: red eyes
    phrases: >
      bloodshot, blood shot, conjunctivitis, (conjunctival|scleral) injection, injected (conjunctiva|conjunctivae|sclera|eyes),
      (conjunctiva|conjunctivae|sclera|eyes) (were|) injected, pink (eye|eyes)
    parts: redness + eyes
    coded: (Ocular|Conjunctival) hyperaemia, Conjunctivitis

  mouth_changes:
    label: red or cracked lips, a red mouth or a strawberry tongue
    phrases: >
      (strawberry|straw berry) tongue, cheilitis, mucositis, (mucous membrane|mucosal) (change|changes|involvement),
      mucocutaneous (changes|lesions)
    parts: (redness|cracking) + (lips|mouth|tongue), peeling + lips
    coded: Strawberry tongue, Chapped lips, Cheilitis, (Lip|Oral mucosal|Tongue) erythema, Lip exfoliation

  extremity_changes:
    label: red, swollen or peeling hands or feet
    phrases: (palmar|plantar|palmoplantar) (erythema|redness), periungual (peeling|desquamation), extremity changes
    parts: (redness|swelling|peeling) + hands_or_feet, peeling + fingers
    coded: (Palmar|Plantar) erythema

  cervical_lymphadenopathy:
    label: swollen lymph nodes in the neck
    phrases: >
      (cervical|neck) (lymphadenopathy|adenopathy|lymphadenitis|adenitis|lad), (lymphadenopathy|adenopathy) (in|of) neck,
      (swollen|enlarged) (cervical|neck) (lymph|) (node|nodes|gland|glands),
      (swollen|enlarged) (lymph|) (node|nodes|gland|glands) (in|on|of) (my|) neck,
      (cervical|neck) (lymph|) (node|nodes|glands) (were|) (swollen|enlarged), cervical (lymph|) node (swelling|enlargement)

  lymphadenopathy:
    label: swollen lymph nodes
    phrases: >
      lymphadenopathy, adenopathy, lymphadenitis, adenitis, (swollen|enlarged) (glands|gland|lymph nodes|lymph node|lymph glands|nodes),
      lymph (node|nodes) (enlarged|enlargement)
    includes: cervical_lymphadenopathy
    coded: Lymphadenopathy, Lymphadenitis

  coronary_changes:
    label: a widened coronary artery or an aneurysm of one
    ask: Did an echocardiogram show a widened coronary artery or an aneurysm?
    phrases: >
      coronary (artery|) (involvement|arteritis|vasculitis|enlargement),
      (enlarged|prominent) (coronaries|coronary arteries|coronary artery)
    parts: widening + coronary_vessels
    denied: normal + coronary_vessels
    coded: Coronary artery (aneurysm|dilatation|ectasia), Arteritis coronary

  raised_bnp:
    label: raised BNP or NT-proBNP
    ask: Was BNP or NT-proBNP measured, and was it raised?
    parts: (high|abnormal) + (bnp|pro_bnp)
    denied: normal + (bnp|pro_bnp)
    # pg/mL: the usual limits for ruling out acute heart failure.
    reading: [{of: bnp, above: 100}, {of: pro_bnp, above: 300}]
    coded: (Brain|N-terminal prohormone brain) natriuretic peptide (increased|abnormal)

  raised_ferritin:
    ask: Was ferritin measured, and was it raised?
    phrases: hyperferritinemia, hyperferritinaemia
    parts: high + ferritin
    denied: normal + ferritin
    reading: {of: ferritin, above: 300}  # ng/mL, a common upper limit in men; children's is lower
    coded: Serum ferritin increased, Hyperferritinaemia

  raised_procalcitonin:
    ask: Was procalcitonin measured, and was it raised?
    parts: (high|abnormal) + procalcitonin
    denied: normal + procalcitonin
    reading: {of: procalcitonin, above: 0.15}  # ng/mL, a common upper limit
    coded: Procalcitonin increased

  leukocytosis:
    label: a raised white cell count
    phrases: leukocytosis, leucocytosis, neutrophilic (leukocytosis|leucocytosis)
    parts: high + white_cells
    denied: normal + white_cells
    reading: {of: white_cells, at least: {0: 15, 12: 11.1}}  # x10^9/L, from the age in years
    coded: Leukocytosis, White blood cell count increased

  neutrophilia:
    label: a raised neutrophil count
    phrases: neutrophilia, neutrophilic (leukocytosis|leucocytosis)
    parts: high + (neutrophils|neutrophil_count)
    denied: normal + (neutrophils|neutrophil_count)
    reading: {of: neutrophil_count, above: 8}  # x10^9/L
    coded: Neutrophilia, Neutrophil count increased

  lymphopenia:
    label: a low lymphocyte count
    phrases: lymphopenia, lymphopenic, lymphocytopenia
    parts: low + (lymphocytes|lymphocyte_count)
    denied: normal + (lymphocytes|lymphocyte_count)
    reading: {of: lymphocyte_count, below: 1}  # x10^9/L
    coded: Lymphopenia, Lymphocyte count decreased

  raised_platelets:
    label: a raised platelet count
    phrases: thrombocytosis
    parts: above_normal + platelets
    reading: {of: platelets, at least: 450}  # x10^9/L (American Heart Association, as is the limit for albumin)
    coded: Thrombocytosis, Platelet count increased

  low_albumin:
    phrases: hypoalbuminemia, hypoalbuminaemia
    parts: low + serum_albumin
    denied: normal + serum_albumin
    reading: {of: serum_albumin, at most: 30}  # g/L
    coded: Hypoalbuminaemia, Blood albumin decreased

  raised_liver_enzymes:
    phrases: transaminitis
    parts: (high|abnormal) + alanine_aminotransferase
    denied: normal + alanine_aminotransferase
    reading: {of: alanine_aminotransferase, above: 55}  # U/L, a common upper limit
    coded: (Alanine aminotransferase|Transaminases|Hepatic enzyme) increased

  pyuria:
    label: white cells in the urine
    phrases: pyuria, leukocyturia
    parts: high + urine_white_cells
    coded: Pyuria, Sterile pyuria, White blood cells urine positive

  sars_cov_2_exposure:
    label: SARS-CoV-2 infection or contact
    ask: In the 12 weeks before, was there COVID-19, a positive SARS-CoV-2 test or a close contact with a case?
    # Phrases that other_illness has too ("COVID positive") are repeated here word for word.
    phrases: >
      (positive for|contracted|diagnosed with) (covid|sars cov 2), covid (19|) (positive|infection|pneumonia),
      (sars cov 2|sars cov2) (positive|infection), (covid|covid 19|sars cov 2) (exposure|contact), (exposed|exposure) to (covid|sars cov 2),
      (covid|covid 19|sars cov 2|sars cov2) (pcr|igg|total ab|antibody|antibodies|ab|serology|antigen|test) (was|were|) (positive|reactive|detected),
      positive (covid|covid 19|sars cov 2|sars cov2), nucleocapsid (igg|antibody|antibodies|ab|) (was|were|) (positive|reactive),
      positive nucleocapsid
    coded: >
      COVID-19, (Asymptomatic|Suspected) COVID-19, SARS-CoV-2 (antibody|) test positive, Exposure to SARS-CoV-2

  cytokine_blocker:
    label: anakinra, infliximab or tocilizumab
    phrases: anakinra, kineret, infliximab, tocilizumab

  high_dose_aspirin:
    phrases: high dose (aspirin|asa)

lookalikes: >
  misc (labs|lab|tests|info|information|other|records|medical), reviewed misc, misc . (supplements|meds),
  (mis c|misc) (labs|workup|work up|panel|evaluation), (investigate|workup|work up|labs|evaluation|evaluated) for (mis c|misc),
  kawasaki (motorcycle|motorbike|bike|dirt bike|atv|quad|jet ski|ninja|city|hospital|medical), (dr|doctor) (.|) kawasaki,
  albumin (/|) globulin, urine albumin,
  arthiritis, arhtritis, macrophagic
