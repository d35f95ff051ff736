format: 1
title: Pericarditis (CDC working definition, 2021)
version: 1
citation: Gargano et al., MMWR 2021;70:977-82
logic: partly checked
source: >
  The four features, their count and the autopsy rule were checked against the body of a reprinted table (PubMed Central
  PMC9973554, table 1), which heads this definition "probable case". The table's footnotes were not seen. Of the MMWR
  article only the opening was seen, not its table.
notes: >
  This is not a Brighton definition. It has one level, probable, which aefi writes as 2. Myopericarditis counts as
  pericarditis. Wider than CDC's wording: findings are taken as new, chest pressure as pain, an effusion on any scan or
  its drainage as one on echocardiogram or MRI, an ECG that was read as pericarditis as typical, and a biopsy as an
  autopsy. Narrower, since a heart attack also gives chest pain with ST elevation: where the report does not name
  pericarditis, another cause bars the level, though CDC has no such exclusion. The span of 90 days is aefi's own.
level names: {2: probable}
risk window: 0 to 42
typical onset hours: 12 to 120

# The same as Brighton's, so the two give the same score.
terms: >
  pericarditis, chest_pain, pleuritic_pain, palpitations, difficulty_breathing, pericardial_rub, pulsus_paradoxus,
  distant_heart_sounds, pericardial_effusion, pericardial_inflammation_on_imaging, widespread_st_elevation, pr_depression,
  st_or_t_wave_change, abnormal_ecg, enlarged_heart, pericarditis_on_histology, raised_inflammatory_markers

diagnosis: pericarditis
diagnosis unless:
  - label: the diagnosis was changed to another
    all of:
      - diagnosis_revised
      - in the text: pericarditis
      - without: [in one sentence: [diagnosis_revised, pericarditis]]
related: myocarditis
treatment: colchicine
mimics: coronary_disease, other_heart_strain, anxiety
systems:
  - {label: chest pain, any of: chest_pain}
  - {label: heart sounds, any of: pericardial_rub}
  - {label: heart tracing, any of: [typical_ecg, st_or_t_wave_change]}
  - {label: heart imaging, any of: [pericardial_effusion, pericardial_inflammation_on_imaging]}

criteria:
  one_illness:
    label: the findings belong to one illness
    signs together: 90 days
    assume: aefi found no dates that set the findings more than 90 days apart.

  # pericarditis.yaml has the same list: change both.
  no_other_cause:
    label: no other diagnosis explains the findings
    assume: aefi found no other diagnosis that would explain the findings.
    # The name, even hedged, outweighs an illness that is only mentioned beside it.
    none of:
      - label: a heart attack or coronary disease
        # In a child, "STEMI" describes the ECG.
        all of: [coronary_disease, without: [pericarditis, age under: 18]]
      - {label: takotsubo cardiomyopathy, all of: [stress_cardiomyopathy, without: pericarditis]}
      - {label: a pulmonary embolism, all of: [firmly: pulmonary_embolism, without: pericarditis]}
      - {label: sepsis, all of: [firmly: bloodstream_infection, without: pericarditis]}
      - {label: a cardiac arrest, all of: [cardiac_arrest, without: pericarditis]}
      - label: multisystem inflammatory syndrome or Kawasaki disease
        all of: [firmly: [multisystem_inflammatory_syndrome, kawasaki_disease], without: pericarditis]
      - {label: pain from the chest wall, all of: [firmly: chest_wall_pain, without: [pericarditis, pericardial_effusion]]}
      - label: pericarditis was looked for and not found
        all of: [none of: pericarditis, without: [pericardial_effusion, pericardial_rub]]
      - label: heart failure, or another illness that strains the heart
        all of: [any of: [heart_failure, chronic_cardiomyopathy, lung_infection, illness_that_strains_heart], without: pericarditis]

  typical_ecg:
    label: ST elevation or PR depression
    ask: Did an ECG show new ST elevation or PR depression?
    any of:
      - pr_depression, pericarditis_ecg
      - all of: [st_elevation, any of: [pericarditis, without: early_repolarisation]]
  two_features:
    label: two of chest pain, a rub, a typical ECG and an effusion
    at least: 2
    of: chest_pain, typical_ecg, pericardial_effusion, pericardial_rub

levels:
  2:
    any of:
      - all of: two_features, no_other_cause, one_illness
      - pericarditis_on_histology
