format: 1
title: Myocarditis (2022)
version: 2
citation: Sexson Tejtel et al., Vaccine 2022;40:1499-1511
logic: partly checked
source: >
  The logic and the MRI, echocardiogram and ECG lists were checked against the Japanese health ministry's translation of
  the November 2021 manuscript, an undated flow chart of the definition and a reprinted table (BMJ Paediatrics Open),
  not against the paper itself. The symptom lists and their counts are unchecked.
notes: >
  Myopericarditis counts as myocarditis. Wider than those sources: findings are taken as new, chest tightness as
  pressure, heart failure as a cardiac symptom, raised "cardiac enzymes" as troponin or CK-MB at level 2, and an MRI or
  echocardiogram that is said to show myocarditis as abnormal. An abnormal MRI alone meets level 2, though they do not
  list it there. Narrower, since heart attacks, palpitations with an arrhythmia and any fever with a raised CRP would
  otherwise qualify: another cause bars every level short of histology, and where the report does not name myocarditis,
  level 2 needs a raised marker, the MRI, or chest pain with an abnormal echocardiogram, and level 3 needs chest pain
  with both inflammation and an ECG change. An ejection fraction is low under 50%; the flow chart alone has 55% up to
  age 54. The translation and the flow chart accept inflammation or an ECG change at level 3, and so does this file;
  the paper may ask for both. The span of 90 days is aefi's own.
risk window: 0 to 42
typical onset hours: 12 to 120

terms: >
  myocarditis, chest_pain, palpitations, difficulty_breathing, heart_failure, raised_troponin, raised_ck_mb,
  raised_cardiac_enzymes, st_or_t_wave_change, abnormal_ecg, arrhythmia, conduction_abnormality, ventricular_dysfunction,
  ventricular_dilation, myocarditis_on_mri, myocarditis_on_histology, raised_inflammatory_markers

diagnosis: myocarditis
diagnosis unless:
  - label: the diagnosis was changed to another
    all of:
      - diagnosis_revised
      - in the text: myocarditis
      - without: [in one sentence: [diagnosis_revised, myocarditis]]
related: pericarditis, carditis
treatment: colchicine
mimics: coronary_disease, other_heart_strain, anxiety
systems:
  - {label: chest pain, any of: chest_pain}
  - {label: cardiac markers, any of: myocardial_marker}
  - {label: heart tracing, any of: [specific_ecg, abnormal_ecg]}
  - {label: heart imaging, any of: [abnormal_echo, abnormal_mri]}

criteria:
  one_illness:
    label: the findings belong to one illness
    # Long enough for an MRI that is done after discharge.
    signs together: 90 days
    assume: aefi found no dates that set the findings more than 90 days apart.

  # The name, even hedged, outweighs an illness that is only mentioned beside it.
  named:
    any of: myocarditis, pericarditis, myocarditis_on_mri
  confirmed:
    firmly: myocarditis, myocarditis_on_mri
  # myocarditis_cdc.yaml has the same list: change both.
  no_other_cause:
    label: no other diagnosis explains the findings
    assume: aefi found no other diagnosis that would explain the findings.
    none of:
      - label: a heart attack or coronary disease
        any of:
          - all of: [firmly: blocked_coronary_artery, without: confirmed]
          # In a child, "STEMI" describes the ECG.
          - all of: [coronary_disease, without: [named, age under: 18]]
      - {label: takotsubo cardiomyopathy, all of: [stress_cardiomyopathy, without: confirmed]}
      - {label: a pulmonary embolism, all of: [firmly: pulmonary_embolism, without: confirmed]}
      - {label: sepsis, all of: [firmly: bloodstream_infection, without: confirmed]}
      - {label: a cardiac arrest, all of: [cardiac_arrest, without: named]}
      - label: multisystem inflammatory syndrome or Kawasaki disease
        any of:
          - all of: [firmly: [multisystem_inflammatory_syndrome, kawasaki_disease], without: named]
          - all of: [multisystem_inflammatory_syndrome, without: [named, chest_pain]]
          # Myocarditis is part of these, so its name does not outweigh them where their other signs are told.
          - all of:
              - firmly: multisystem_inflammatory_syndrome, kawasaki_disease
              - any of: skin_rash, conjunctival_injection, mouth_changes, hypotension, uncompensated_shock, diarrhoea, abdominal_pain
          - all of:
              - fever
              - at least: 3
                of:
                  - skin_rash, raised_ferritin, immunoglobulin
                  - any of: conjunctival_injection, mouth_changes
                  - any of: hypotension, uncompensated_shock
                  - any of: abdominal_pain, vomiting, diarrhoea
              - without: named, chest_pain
      # It hardly explains chest pain with a raised troponin in the young, whose tests often name Mycoplasma pneumoniae.
      - {label: pneumonia, all of: [lung_infection, without: [named, all of: [chest_pain, raised_troponin, age under: 40]]]}
      - label: another illness that strains the heart
        any of:
          - all of: [any of: [illness_that_strains_heart, anaphylaxis], without: named]
          # From middle age, almost any acute illness can bring breathlessness and a raised troponin.
          - all of:
              - any of: other_illness, heart_failure, respiratory_distress, gut_bleeding, stroke, intracranial_bleeding
              - without: [named, chest_pain, age under: 50]
      - {label: pain from the chest wall, all of: [chest_wall_pain, without: [confirmed, raised_troponin]]}

  cardiac_symptom:
    label: cardiac symptom
    ask: Was there chest pain or pressure, palpitations, shortness of breath or sweating?
    any of: chest_pain, palpitations, difficulty_breathing, sweating, sudden_death, heart_failure
  general_symptoms:
    label: two non-specific symptoms
    ask: Were there two of fatigue, abdominal pain, dizziness or fainting, swollen legs, and cough?
    at least: 2
    of: [fatigue, abdominal_pain, any of: [dizziness, fainting], dependent_oedema, dry_cough]
  infant_symptoms:
    label: two symptoms in a young child
    all of:
      - age under: 5
      - at least: 2
        of: irritability, vomiting, poor_feeding, tachypnoea, lethargy
  symptoms:
    any of: cardiac_symptom, general_symptoms, infant_symptoms

  myocardial_marker:
    label: raised myocardial marker
    ask: Was troponin or CK-MB measured, and was it raised?
    any of: raised_troponin, raised_ck_mb, raised_cardiac_enzymes
  abnormal_mri:
    label: a cardiac MRI that fits myocarditis
    ask: Was a cardiac MRI done, and did it show oedema or late gadolinium enhancement?
    any of:
      - myocarditis_on_mri
      - all of: abnormal_cardiac_mri, myocarditis
  abnormal_echo:
    label: abnormal ventricular function, size or wall thickness
    ask: Was an echocardiogram done, and did it show a low ejection fraction, abnormal wall motion, or a dilated or thickened ventricle?
    any of:
      - ventricular_dysfunction, ventricular_dilation, ventricular_thickening
      - all of: [myocarditis_on_echo, without: normal_echo]
  specific_ecg:
    label: arrhythmia or conduction abnormality
    ask: Did an ECG or a monitor show a new arrhythmia or heart block?
    any of: arrhythmia, conduction_abnormality
  inflammation:
    label: raised inflammation marker
    ask: Was CRP, the sedimentation rate or D-dimer raised?
    any of: raised_inflammatory_markers, raised_d_dimer

  level_3_tests:
    # The switch. Sources differ: 1 asks for inflammation OR an ECG change, 2 for inflammation AND an ECG change.
    at least: 1
    of: inflammation, abnormal_ecg

levels:
  1:
    any of:
      - myocarditis_on_histology
      - all of: [raised_troponin, any of: [abnormal_mri, abnormal_echo], no_other_cause, one_illness]
  2:
    all of:
      - symptoms, no_other_cause, one_illness
      - any of:
          - myocardial_marker, abnormal_mri
          - all of: [abnormal_echo, any of: [myocarditis, chest_pain]]
          - all of: specific_ecg, myocarditis
  3:
    all of:
      - symptoms, level_3_tests, no_other_cause, one_illness
      - any of:
          - myocarditis
          - all of: [chest_pain, inflammation, abnormal_ecg, without: pericarditis]
