format: 1
title: Encephalitis
version: 2
citation: Sejvar et al., Vaccine 2007;25:5771-92
logic: unchecked
source: >
  Written from memory of the paper. Neither it nor a reprint of its tables was at hand.
notes: >
  Narrower than Brighton: fever with one neurological sign would meet its level 3, so levels 2 and 3 also need the
  diagnosis, or else raised white cells in the spinal fluid with encephalopathy that is named or is backed by an EEG, a
  scan, a weak side or loss of language. Wider than Brighton: an altered state is taken to have lasted over 24 hours, a
  seizure to have come with loss of consciousness, a fever to have reached 38 °C unless called low-grade, and any
  abnormal EEG or brain scan to fit encephalitis. Named encephalopathy or coma meets that criterion. A named germ, a
  tumour, an injury or multiple sclerosis leaves a diagnosed case at level 4; "viral" alone does not. ADEM and
  encephalomyelitis count as the diagnosis. Level 3A, where encephalitis and ADEM cannot be told apart, is not given:
  screen for both.
risk window: 1 to 42

terms: >
  encephalitis, encephalopathy, confusion, lethargy, personality_change, unresponsiveness, unconsciousness,
  seizure, cortical_sign, hemiparesis, upper_motor_neuron_sign, ataxia, fever, headache, csf_pleocytosis,
  raised_csf_protein, abnormal_eeg, abnormal_brain_imaging

diagnosis: encephalitis
diagnosis unless:
  - label: the diagnosis was changed to another
    all of:
      - diagnosis_revised
      - in the text: encephalitis
      - without: [in one sentence: [diagnosis_revised, encephalitis]]
related: encephalopathy
treatment: intravenous_aciclovir
other treatment: corticosteroids, immunoglobulin, plasma_exchange
serious: hospital_care
mimics: bacterial_meningitis, other_brain_disease, stroke, multiple_sclerosis
systems:
  - {label: mental state, any of: [encephalopathy, confusion, personality_change, hard_to_rouse]}
  - {label: brain signs, any of: [seizure, cortical_sign, hemiparesis, upper_motor_neuron_sign, ataxia]}
  - {label: spinal fluid, any of: [csf_pleocytosis, raised_csf_protein]}
  - {label: brain tests, any of: [abnormal_eeg, abnormal_brain_imaging]}

criteria:
  one_illness:
    label: the signs belong to one illness
    signs together: 180 days  # tests and later examinations can follow by months
    assume: aefi found no dates that put the signs more than 180 days apart.
  altered_state:
    label: altered consciousness, lethargy or a personality change
    ask: Was the patient confused, lethargic or changed in personality for more than 24 hours?
    any of: confusion, lethargy, personality_change, unconsciousness, unresponsiveness
  reduced_response:
    label: reduced response, or a seizure
    ask: Was the patient hard to wake, slow to respond or make eye contact, or was there a seizure with loss of consciousness?
    any of: unresponsiveness, unconsciousness, hard_to_rouse, reduced_eye_contact, seizure
  encephalopathic:
    label: encephalopathy
    any of:
      - encephalopathy, coma
      - {all of: [altered_state, reduced_response], separate findings: yes}
  febrile:
    label: a fever of 38 °C or more
    ask: Was there a fever, and how high?
    any of:
      - fever_from_38
      - all of: [fever, without: low_grade_fever]
  imaging:
    label: imaging that fits encephalitis
    ask: Was an MRI or CT of the brain done, and what did it show?
    any of:
      - abnormal_brain_imaging
      - all of: [abnormal_mri, encephalitis, without: abnormal_cord_imaging]
  specific:
    ask: Did a doctor diagnose encephalitis?
    any of:
      - encephalitis
      - label: a picture of encephalitis
        all of:
          - encephalopathic, csf_pleocytosis
          - any of: [encephalopathy, hemiparesis, cortical_sign, in the text: [abnormal_eeg, abnormal_brain_imaging]]
  no_other_diagnosis:
    label: no other diagnosis explains the illness
    # A cause that was found outweighs the reporter's diagnosis. A disease that is only suspected does not.
    none of:
      - label: an infection of the brain
        firmly: [infectious_encephalitis, virus_in_csf, bacterial_meningitis, positive_csf_culture]
      - {label: a tumour or injury or a metabolic disease of the brain, firmly: other_brain_disease}
      - {label: multiple sclerosis, all of: [firmly: multiple_sclerosis, in the text: multiple_sclerosis]}
      - label: a bacterial infection
        all of: [any of: [bacterial_meningitis, bacteria_in_blood], without: encephalitis]
      - label: a stroke or another disease of the nervous system
        all of:
          - any of: other_brain_disease, stroke, multiple_sclerosis, guillain_barre_syndrome
          - without: encephalitis
    assume: aefi found no infection of the brain or other diagnosis that would explain the illness.

levels:
  1: {all of: [encephalitis_on_histology]}
  2:
    all of:
      - specific, one_illness, no_other_diagnosis
      - any of: encephalopathic, focal_neurological_sign
      - at least: 2
        of: febrile, csf_pleocytosis, abnormal_eeg, imaging
  3:
    all of:
      - specific, one_illness, no_other_diagnosis
      - any of: encephalopathic, focal_neurological_sign
      - any of: febrile, csf_pleocytosis, abnormal_eeg, imaging
