# Symptoms and tests that many definitions share.

sites:
  temperature:
    kind: measure
    phrases: >
      temperature, temperatures, temp, temps, t, tmax, t max, tm, body (temperature|temp), low grade (temp|temps|temperature),
      (temp|temperature|t) (ax|axillary|rectal|rectally|orally|tympanic|range|ranging|measurement), temp (oral|r|now|today),
      (ax|axillary|rectal|oral|tympanic) (temp|temperature), (t|temp) (goes|hit)
    units:
      - {names: "c, celsius, deg c, degrees c, degree c, degrees celsius, centigrade", plausible: 33 to 44, unwritten: 35 to 43}
      # "x" stands in for the unit in "temp 103 x 2 days".
      - {names: "f, fahrenheit, deg f, degrees f, degree f, degrees fahrenheit, x", zero: 32, times: 0.55555556, plausible: 92 to 111, unwritten: 95 to 109}
  crp:
    kind: measure
    phrases: crp, c (reactive|reaction) (protein|prot), creactive protein, c reactive, hs crp, hscrp
    units:
      - {names: "mg/l, ug/ml", plausible: 0 to 700, unwritten: 0 to 700}
      - {names: mg/dl, times: 10, plausible: 0 to 70, unwritten: 0 to 50}
  esr:
    kind: measure
    phrases: esr, wsr, sed (rate|rates|), sedrate, westergren, (erythrocyte|red blood cell|) sedimentation (rate|)
    units:
      - {names: "mm/hr, mm/h, mm/hour, mm", plausible: 0 to 160, unwritten: 0 to 160}
  inflammatory_markers:
    kind: measure
    phrases: (inflammatory|inflammation) (marker|markers|marks|levels|labs|parameters|indices), markers (of|for) inflammation, acute phase reactants
  mri: {kind: examination, phrases: "mri, mris, magnetic resonance, magnetic resonance imaging"}
  ct: {kind: examination, phrases: "ct, ct scan, cat scan, computed tomography"}
  ultrasound: {kind: examination, phrases: "ultrasound, ultrasonography, sonogram, sonography, u / s"}
  x_ray: {kind: examination, phrases: "x ray, x rays, xray, xrays, radiograph, radiography, cxr, kub"}
  pathology: {kind: examination, phrases: "biopsy, biopsies, autopsy, histology, histopathology, pathology, post mortem, postmortem"}

terms:
  fever:
    label: a fever
    phrases: >
      fever, fevers, fevered, fevering, febrile, feverish, feverishness, pyrexia, pyrexial, pyrexic, hyperpyrexia, hyperthermia,
      (ran|run|runs|running|spiked|spiking) a (temp|temperature), low grade (temp|temps|temperature),
      (high|low) grade (fever|fevers), fuo, became feb, (febrile|fever) (fit|fits),
      (generalized|generalised|gen) febrile (seizure|seizures|sz|convulsion|convulsions)
    parts: high + temperature
    denied: >
      afebrile, afeb, apyrexial, apyrexic, normothermic, no (temp|temperature), (fever|fevers) free, normal + temperature
    reading: {of: temperature, at least: 38}
    includes: fever_for_three_days
    coded: Pyrexia, Hyperpyrexia, Hyperthermia, Body temperature increased, Post vaccination fever, Febrile convulsion

  headache:
    label: a headache
    phrases: >
      headache, headaches, headachy, headachey, h / a, ha, migraine, migraines, cephalgia, cephalalgia,
      head (was|is|) (pounding|throbbing), (pounding|throbbing|splitting) head, sore head
    parts: pain + head
    coded: Headache, Migraine, (Tension|Sinus|Cluster|Vascular|Thunderclap) headache, Migraine (with|without) aura

  fatigue:
    phrases: >
      fatigue, fatigued, fatigability, tired, tiredness, tires easily, exhaustion, exhausted, lassitude, worn out, wiped out,
      (no|low|lack of|loss of|decreased|little) energy
    coded: Fatigue, Chronic fatigue syndrome

  lethargy:
    phrases: >
      lethargy, lethargic, listless, listlessness, somnolent, somnolence, drowsy, drowsiness, hypersomnia,
      (excessive|extreme|unusual|increased) sleepiness, (excessively|unusually) sleepy,
      (hard|difficult) to (wake|awaken|arouse|rouse)
    coded: Lethargy, Somnolence, Listless, Hypersomnia

  dizziness:
    phrases: >
      dizzy, dizziness, dizzyness, lightheaded, lightheadedness, lightheadness, light (headed|headedness|headness), vertigo,
      giddy, giddiness, woozy, room (was|is|started|) spinning
    coded: Dizziness, Dizziness (postural|exertional), Vertigo, Vertigo positional

  pallor:
    phrases: pallor, pale, paled, paleness, pallid, ashen, ashy, pasty, blanched, (turned|went|turning|became|looked) white, white as a (sheet|ghost)
    coded: Pallor

  sweating:
    phrases: sweating, sweats, sweaty, sweat, diaphoresis, diaphoretic, perspiring, perspiration, perspired, sweated, hyperhidrosis
    coded: Hyperhidrosis, Cold sweat, Night sweats

  irritability:
    phrases: irritable, irritability, fussy, fussiness, fussing, cranky, crankiness, fretful, fretfulness, inconsolable, unconsolable
    coded: Irritability

  poor_feeding:
    phrases: >
      (poor|decreased|reduced) (feeding|feeds|intake|oral intake|po intake|nursing), (feeding|eating|nursing) poorly, not (feeding|eating|nursing),
      (refused|refusing|refuses) (to eat|to feed|to nurse|feeds|feedings|bottle|food), (would not|wouldnt|will not|wont) (eat|feed|nurse)
    coded: Feeding disorder, Poor feeding infant, Hypophagia

  confusion:
    label: confusion or another altered mental state
    phrases: >
      confusion, confused, disoriented, disorientated, disorientation, incoherent, delirium, delirious, ams, altered (mental|mentation) (status|state|),
      mental status (change|changes), (change|changes) in mental status
    coded: Confusional state, Mental status changes, Disorientation, Delirium

  raised_crp:
    label: raised C-reactive protein
    ask: Was CRP measured, and was it raised?
    parts: (high|abnormal) + crp
    denied: normal + crp
    reading: {of: crp, above: 10}  # mg/L, a common upper limit
    coded: C-reactive protein (increased|abnormal)

  raised_esr:
    label: a raised sedimentation rate
    ask: Was the sedimentation rate measured, and was it raised?
    parts: (high|abnormal) + esr
    denied: normal + esr
    reading: {of: esr, above: 20}  # mm/h, a common upper limit
    coded: Red blood cell sedimentation rate (increased|abnormal)

  raised_inflammatory_markers:
    label: raised inflammation markers
    ask: Was CRP or the sedimentation rate raised?
    parts: (high|abnormal) + inflammatory_markers
    denied: normal + inflammatory_markers
    includes: raised_crp, raised_esr
    coded: Inflammatory marker increased

  immunoglobulin:
    label: IVIG
    ask: Was intravenous immunoglobulin given?
    phrases: >
      ivig, ivigs, ivigg, ivgg, igiv, iv (ig|igg|gg), immunoglobulin therapy, gamunex, gammagard, privigen, octagam, sandoglobulin,
      (iv|i.v|intravenous|high dose) (immunoglobulin|immunoglobulins|immune globulin|immunoglobin|gamma globulin|gammaglobulin),
      (immunoglobulin|immune globulin|gamma globulin|gammaglobulin) (iv|infusion|infusions|treatment)
    coded: Immunoglobulin therapy

  corticosteroids:
    label: steroids
    ask: Were steroids given?
    phrases: >
      steroid, steroids, corticosteroid, corticosteroids, glucocorticoid, glucocorticoids, prednisone, prednisolone, prelone,
      orapred, pediapred, deltasone, methylprednisolone, methylpred, solumedrol, solu medrol, medrol, depomedrol, dexamethasone,
      decadron, solucortef, solu cortef, (iv|intravenous) hydrocortisone, oral steroids

  # The new diagnosis shares a sentence with these words, and the one that was given up does not.
  diagnosis_revised:
    label: a change of diagnosis
    phrases: >
      (diagnosis|dx) (was|has been|) (later|then|subsequently|) (revised|changed|amended|corrected) to,
      (revised|changed|amended|corrected) diagnosis to, rediagnosed (as|with), re diagnosed (as|with)

lookalikes: >
  (yellow|hay|rheumatic|typhoid|dengue|spotted|glandular|valley|q|mediterranean) fever,
  fever (blister|blisters|reducer|reducers|reducing|medicine|medication), (fever|feverish) (at|in|around) (vaccine|) site,
  (fever|feverish) in (my|) (left|right|) arm, (room|storage|refrigerator|fridge|freezer|skin) (temp|temperature),
  (temp|temperature) (excursion|excursions), t (cell|cells|spine), tired of, ha (vaccine|antigen)
