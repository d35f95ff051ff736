format: 1
title: Pericarditis (2022)
version: 2
citation: Sexson Tejtel et al., Vaccine 2022;40:1499-1511
logic: unchecked
source: >
  Neither the paper nor a reprint of its pericarditis table was at hand. Level 3, and its count of non-specific
  symptoms, is the least certain part. Check the logic against the paper before you rely on a level.
notes: >
  This is not the cardiologists' "two of four" rule, nor the CDC definition. Myopericarditis counts as pericarditis.
  Wider than Brighton's wording: findings are taken as new, chest tightness as pressure, drainage or tamponade as fluid
  on imaging, a scan that is said to show pericarditis as inflammation on imaging, and an ECG that was read as
  pericarditis as one typical change. Narrower, since fluid around the heart and ECG changes have many causes: where the
  report does not name pericarditis, another cause bars every level short of histology, and level 2 needs chest pain.
  Level 3 always needs the diagnosis. The span of 90 days is aefi's own.
risk window: 0 to 42
typical onset hours: 12 to 120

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
  - {label: heart sounds, any of: examination}
  - {label: heart tracing, any of: [typical_ecg, st_or_t_wave_change]}
  - {label: heart imaging, any of: imaging}

criteria:
  one_illness:
    label: the findings belong to one illness
    signs together: 90 days
    assume: aefi found no dates that set the findings more than 90 days apart.

  # pericarditis_cdc.yaml has the same list: change both.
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

  cardiac_symptom:
    label: cardiac symptom
    ask: Was there chest pain or pressure, palpitations, shortness of breath or sweating?
    any of: chest_pain, palpitations, difficulty_breathing, sweating, sudden_death
  general_symptoms:
    label: two non-specific symptoms
    ask: Were there two of cough, fatigue or weakness, stomach upset, shoulder or upper back pain, fever, blue lips, confusion and swollen legs?
    at least: 2
    of:
      - dry_cough, fatigue, feeling_weak, shoulder_or_upper_back_pain, cyanosis, fever, confusion, dependent_oedema
      - any of: nausea, vomiting, diarrhoea
  infant_symptoms:
    label: two symptoms in a young child
    all of:
      - age under: 5
      - at least: 2
        of: irritability, vomiting, poor_feeding, tachypnoea, lethargy

  imaging:
    label: pericardial fluid or inflammation on imaging
    ask: Did an echocardiogram, CT or MRI show fluid around the heart, or an inflamed pericardium?
    any of: pericardial_effusion, pericardial_inflammation_on_imaging
  examination:
    label: pericardial sign on examination
    ask: Was there a friction rub, a paradoxical pulse or, in a child, distant heart sounds?
    any of:
      - pericardial_rub, pulsus_paradoxus
      - all of: [distant_heart_sounds, age under: 18]
  typical_ecg:
    label: typical ECG change
    ask: Did an ECG show widespread ST elevation, ST depression in lead aVR, or PR depression?
    any of: widespread_st_elevation, avr_st_depression, pr_depression, pericarditis_ecg

levels:
  1:
    any of:
      - pericarditis_on_histology
      - all of:
          - no_other_cause, one_illness
          - at least: 2
            of: [imaging, examination, all of: [widespread_st_elevation, avr_st_depression, pr_depression]]
  2:
    all of:
      - no_other_cause, one_illness
      - any of: cardiac_symptom, infant_symptoms
      - any of: imaging, examination, typical_ecg
      - any of: pericarditis, chest_pain
  3:
    all of:
      - pericarditis, no_other_cause, one_illness
      - any of:
          - infant_symptoms
          - all of: [any of: [chest_pain, palpitations, difficulty_breathing], general_symptoms]
      - any of: enlarged_heart, abnormal_ecg

vocabulary:
  shoulder_or_upper_back_pain:
    label: pain in the upper back or both shoulders
    # Pain in one shoulder is most often the injection's own.
    phrases: >
      (upper back|scapular|interscapular|shoulder blade|bilateral shoulder) pain,
      (pain in|pain between|radiating to|radiated to) (my|) (left|both|) (upper back|shoulders|shoulder blades|scapula),
      (radiating|radiated|radiates) to (my|) (left|right|) (shoulder|back)
  feeling_weak:
    label: general weakness
    parts: weak + (nowhere|whole_body)
    coded: Asthenia
