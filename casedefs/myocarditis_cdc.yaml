format: 1
title: Myocarditis (CDC working definition, 2021)
version: 1
citation: Gargano et al., MMWR 2021;70:977-82
logic: partly checked
source: >
  Both levels were checked against the body of a reprinted table (PubMed Central PMC9973554, table 1). Of its footnotes
  only the start of the first was seen: under 12 years two symptoms of another list may stand in, and that list begins
  with irritability. Its other four symptoms, the ECG changes that count, and the rule that an autopsy needs no
  symptom are from memory. Of the MMWR article only the opening was seen, not its table.
notes: >
  This is not a Brighton definition: level 1 is CDC's confirmed case and level 2 its probable case. Unlike Brighton's,
  it counts fainting, needs a symptom with the MRI, does not count CK-MB, and is not confirmed by an echocardiogram.
  Myopericarditis counts as myocarditis. Wider than CDC's wording: findings are taken as new, raised "cardiac enzymes"
  as troponin in a probable case, and an MRI, echocardiogram or ECG that is said to show myocarditis as one that fits.
  Narrower, since ECG changes and a weak ventricle have many causes: where the report does not name myocarditis, an ECG
  is not enough, and an echocardiogram needs chest pain. An ejection fraction is low under 50%. The span of 90 days is
  aefi's own.
level names: {1: confirmed, 2: probable}
risk window: 0 to 42
typical onset hours: 12 to 120

# The same as Brighton's, so the two give the same score.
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
  - {label: cardiac markers, any of: troponin}
  - {label: heart tracing, any of: [fitting_ecg, abnormal_ecg]}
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
  # myocarditis.yaml has the same list: change both.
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
    ask: Was there chest pain, pressure or discomfort, shortness of breath, palpitations or fainting?
    any of: chest_pain, difficulty_breathing, palpitations, fainting
  child_symptoms:
    label: two symptoms in a child under 12
    all of:
      - age under: 12
      - at least: 2
        of: irritability, vomiting, poor_feeding, tachypnoea, lethargy
  symptoms:
    any of: cardiac_symptom, child_symptoms
  died:
    label: the patient died
    ask: Did the patient die?
    any of: fatal_collapse, sudden_death

  troponin:
    label: raised troponin
    ask: Was troponin measured, and was it raised?
    any of: raised_troponin, raised_cardiac_enzymes
  fitting_ecg:
    label: an ECG that fits myocarditis
    ask: Did an ECG or a monitor show ST or T wave changes, an arrhythmia or heart block?
    any of: st_or_t_wave_change, arrhythmia, conduction_abnormality, myocarditis_ecg
  abnormal_mri:
    label: a cardiac MRI that fits myocarditis
    ask: Was a cardiac MRI done, and did it show oedema or late gadolinium enhancement?
    any of:
      - myocarditis_on_mri
      - all of: abnormal_cardiac_mri, myocarditis
  abnormal_echo:
    label: abnormal ventricular function or wall motion
    ask: Was an echocardiogram done, and did it show a low ejection fraction or abnormal wall motion?
    any of:
      - ventricular_dysfunction
      - all of: [myocarditis_on_echo, without: normal_echo]

levels:
  1:
    all of:
      - no_other_cause, one_illness
      - any of:
          - all of: symptoms, raised_troponin, abnormal_mri
          - all of: [myocarditis_on_histology, any of: [symptoms, died]]
  2:
    all of:
      - symptoms, no_other_cause, one_illness
      - any of:
          - troponin, abnormal_mri
          - all of: [abnormal_echo, any of: [myocarditis, chest_pain]]
          - all of: fitting_ecg, myocarditis
