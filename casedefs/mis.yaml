format: 1
title: Multisystem inflammatory syndrome (MIS-C and MIS-A)
version: 2
citation: Vogel et al., Vaccine 2021;39:3037-49
logic: unchecked
source: >
  The citation was checked. The criteria and levels are from memory, and were not checked against the paper or a
  reprint of its tables.
notes: >
  Brighton's sub-levels 2a and 2b are folded into level 2, and 3a and 3b into level 3. One rule serves MIS-C (under 21
  years) and MIS-A. A fever of unstated length counts as one of 1 to 2 days, so many true cases come out a level low.
  Stricter than Brighton in two ways, since fever, headache and vomiting are everyday reactions and also come with
  myocarditis. A report that does not name the syndrome must state SARS-CoV-2 infection, contact or vaccination, and
  have a mucocutaneous sign or shock. And level 3a, which needs no test, is given only when the syndrome is named.
  Raised inflammation markers do not bar 3a; normal ones do. Heart failure counts as a measure of disease activity, but
  not as a clinical feature.
  Wider than Brighton in that red eyes are taken as bilateral and dry, and the 12 weeks since exposure are not checked.
  The span of 28 days is aefi's own.
risk window: 1 to 42

terms: >
  multisystem_inflammatory_syndrome, fever, fever_for_three_days, skin_rash, conjunctival_injection, mouth_changes,
  extremity_changes, abdominal_pain, vomiting, diarrhoea, hypotension, uncompensated_shock, headache, raised_crp,
  raised_esr, raised_ferritin, raised_procalcitonin, raised_bnp, raised_troponin, raised_d_dimer, neutrophilia,
  lymphopenia, thrombocytopenia, ventricular_dysfunction, coronary_changes, sars_cov_2_exposure

diagnosis: multisystem_inflammatory_syndrome
diagnosis unless:
  - label: the diagnosis was changed to another
    all of:
      - diagnosis_revised
      - in the text: multisystem_inflammatory_syndrome
      - without: [in one sentence: [diagnosis_revised, multisystem_inflammatory_syndrome]]
related: kawasaki_disease, kawasaki_like_illness, hyperinflammation
treatment:
  - {label: IVIG or a cytokine blocker, all of: [fever, inflammation, any of: [immunoglobulin, cytokine_blocker]]}
mimics: other_illness, anaphylaxis
systems:
  - {label: inflammation, all of: [fever, inflammation]}
  - {label: eyes or mouth, all of: [fever, any of: [conjunctival_injection, mouth_changes]]}
  - {label: shock, all of: [fever, circulatory]}
  - {label: heart, all of: [fever, any of: [raised_bnp, ventricular_dysfunction, coronary_changes]]}
  - {label: blood counts, all of: [inflammation, blood_counts]}

# Described here so that their words hide no cue or term, as in "after the first COVID vaccine".
vocabulary:
  covid_vaccination:
    label: a COVID-19 vaccine
    ask: Was a COVID-19 vaccine given in the 12 weeks before?
    phrases: >
      (covid|covid 19|sars cov 2|mrna) (vaccine|vaccines|vaccination|vaccinations|shot|booster|immunization),
      biontech, bnt162b2, comirnaty, moderna, mrna 1273, spikevax, pfizer (covid|vaccine|booster|dose), janssen
  shared_long_fever:
    label: fever and another sign for 3 days or more
    ask: On how many days in a row was there fever?
    phrases: >
      (fever|fevers) and (abdominal pain|vomiting|diarrhea|rash|headache|chills) (for|x) (3|4|5|6|7|three|four|five) days,
      (3|4|5|6|7|three|four|five) (days|day history) of (abdominal pain|vomiting|diarrhea|rash|headache|chills) and (fever|fevers)

criteria:
  long_fever:
    label: fever for 3 days or more
    ask: On how many days in a row was there fever?
    any of: fever_for_three_days, shared_long_fever
  mucocutaneous:
    label: mucocutaneous signs
    ask: Was there a rash, red eyes, red or cracked lips, or red or swollen hands or feet?
    any of: skin_rash, generalized_erythema, conjunctival_injection, mouth_changes, extremity_changes
  gastrointestinal:
    label: gastrointestinal symptoms
    ask: Was there abdominal pain, vomiting or diarrhoea?
    any of: abdominal_pain, vomiting, diarrhoea
  circulatory:
    label: shock or low blood pressure
    ask: Was there shock or a low blood pressure?
    any of: hypotension, uncompensated_shock
  neurological:
    label: neurological symptoms
    ask: Was there an altered mental state, headache, weakness, tingling or lethargy?
    any of: confusion, headache, limb_weakness, prickle_sensation, lethargy
  inflammation:
    label: raised inflammation markers
    ask: Was CRP, the sedimentation rate, ferritin or procalcitonin raised?
    any of: raised_inflammatory_markers, raised_ferritin, raised_procalcitonin

  # The four measures of disease activity.
  heart_markers:
    label: raised BNP, NT-proBNP or troponin
    ask: Was BNP, NT-proBNP or troponin raised?
    any of: raised_bnp, raised_troponin, raised_cardiac_enzymes
  blood_counts:
    label: neutrophilia, lymphopenia or thrombocytopenia
    ask: Were neutrophils raised, or lymphocytes or platelets low?
    any of: neutrophilia, lymphopenia, thrombocytopenia
  heart_involvement:
    label: heart involvement on imaging, or heart failure
    ask: Did an echocardiogram show poor function, an effusion or widened coronary arteries, or was there heart failure?
    any of: ventricular_dysfunction, pericardial_effusion, coronary_changes, heart_failure
  ecg_changes:
    label: ECG changes that fit myocarditis
    ask: Did an ECG show ST or T wave changes or an arrhythmia?
    any of: st_or_t_wave_change, arrhythmia
  one_measure:
    any of: heart_markers, blood_counts, heart_involvement, ecg_changes
  two_measures:
    at least: 2
    of: heart_markers, blood_counts, heart_involvement, ecg_changes

  exposure:
    label: SARS-CoV-2 infection, contact or vaccination
    any of: sars_cov_2_exposure, covid_vaccination
    assume: aefi found no word of SARS-CoV-2 or its vaccine, and takes the exposure as given.
  markers_not_normal:
    label: inflammation markers raised or not available
    any of: raised_inflammatory_markers
    assume: aefi found no CRP or sedimentation rate, so tests are taken as not available.
  diagnosed:
    any of:
      - firmly: multisystem_inflammatory_syndrome
      - all of: [multisystem_inflammatory_syndrome, any of: [immunoglobulin, cytokine_blocker]]
  no_other_illness:
    label: no other illness explains the signs
    assume: aefi found no other illness that would explain the signs.
    # An illness that is mentioned does not outweigh a firm diagnosis, or one that was treated.
    none of:
      - {label: sepsis, all of: [firmly: bloodstream_infection, without: diagnosed]}
      - {label: Kawasaki disease, all of: [firmly: kawasaki_disease, without: multisystem_inflammatory_syndrome]}
      - {label: an infection or anaphylaxis, all of: [any of: [other_illness, anaphylaxis], without: diagnosed]}
  one_illness:
    label: the findings belong to one illness
    signs together: 28 days
    assume: aefi found no dates that set the findings more than 28 days apart.
  every_level:
    all of:
      - exposure, no_other_illness, one_illness
      - at least: 2
        of: mucocutaneous, gastrointestinal, circulatory, neurological
      - any of:
          - multisystem_inflammatory_syndrome
          - all of:
              - any of: sars_cov_2_exposure, covid_vaccination
              - any of: mucocutaneous, circulatory

levels:
  1:
    all of: every_level, long_fever, inflammation, two_measures
  2:
    all of:
      - every_level, inflammation
      - any of:
          - all of: long_fever, one_measure  # 2a
          - all of: fever, two_measures                # 2b
  3:
    all of:
      - every_level
      - any of:
          # 3a is for want of tests, so normal markers do not meet it.
          - all of: [long_fever, multisystem_inflammatory_syndrome, markers_not_normal]
          - all of: fever, inflammation, one_measure   # 3b
