format: 1
title: Myelitis
version: 2
citation: Sejvar et al., Vaccine 2007;25:5771-92
logic: unchecked
source: >
  Written from memory of the paper. Neither it nor a reprint of its tables was at hand.
notes: >
  A narrative seldom shows that a deficit comes from the cord, so levels 2 and 3 also need the diagnosis, or else a
  lesion of the cord on imaging with a sensory level, paralysis or loss of bladder or bowel function. Given that, any
  weakness or sensory change of the limbs, or trouble walking, is taken as spinal. Beside the diagnosis, an abnormal MRI
  of no stated part is taken to be of the cord. A fever is taken to have reached 38 °C unless called low-grade.
  Encephalomyelitis is a related diagnosis, since the word is often used where only the brain is affected.
risk window: 1 to 42

terms: >
  myelitis, myelopathy, limb_weakness, paralysis_below_a_level, sensory_change, sensory_level, bladder_or_bowel_dysfunction,
  upper_motor_neuron_sign, fever, csf_pleocytosis, raised_csf_protein, abnormal_cord_imaging, central_demyelination,
  bilateral_limb_weakness, difficulty_walking

diagnosis: myelitis
diagnosis unless:
  - label: the diagnosis was changed to another
    all of:
      - diagnosis_revised
      - in the text: myelitis
      - without: [in one sentence: [diagnosis_revised, myelitis]]
related: myelopathy, encephalomyelitis, adem, central_demyelination
treatment: {label: immune treatment for a cord lesion, all of: [abnormal_cord_imaging, any of: [corticosteroids, immunoglobulin, plasma_exchange]]}
other treatment: corticosteroids, immunoglobulin, plasma_exchange
serious: hospital_care
mimics: other_cord_disease, guillain_barre_syndrome, multiple_sclerosis, stroke
systems:
  - {label: motor, any of: [paralysis_below_a_level, bilateral_limb_weakness, upper_motor_neuron_sign]}
  - {label: sensory level, any of: sensory_level}
  - {label: bladder or bowel, any of: bladder_or_bowel_dysfunction}
  - {label: spinal fluid, any of: [csf_pleocytosis, raised_csf_protein]}
  - {label: cord imaging, any of: abnormal_cord_imaging}

criteria:
  one_illness:
    label: the signs belong to one illness
    signs together: 180 days  # tests and later examinations can follow by months
    assume: aefi found no dates that put the signs more than 180 days apart.
  cord_sign:
    label: a sign that points to the cord
    ask: Was there paralysis of the legs, a sensory level, brisk reflexes, or loss of bladder or bowel function?
    any of: paralysis_below_a_level, sensory_level, bladder_or_bowel_dysfunction, upper_motor_neuron_sign
  myelopathic:
    label: a motor, sensory or autonomic deficit of the cord
    any of:
      - all of: [myelitis, any of: [cord_sign, limb_weakness, unplaced_paralysis, sensory_change, in the text: difficulty_walking]]
      - all of: cord_sign, abnormal_cord_imaging
  febrile:
    label: a fever of 38 °C or more
    ask: Was there a fever, and how high?
    any of:
      - fever_from_38
      - all of: [fever, without: low_grade_fever]
  imaging:
    label: inflammation or demyelination of the cord on imaging
    ask: Was an MRI of the spinal cord done, and what did it show?
    any of:
      - abnormal_cord_imaging
      - all of: [abnormal_mri, myelitis, without: abnormal_brain_imaging]
  no_other_diagnosis:
    label: no other diagnosis explains the illness
    # A disease that is mentioned does not outweigh the reporter's own diagnosis.
    none of:
      - {label: another disease of the cord, all of: [other_cord_disease, without: myelitis]}
      - label: another disease of the nervous system
        all of: [any of: [multiple_sclerosis, guillain_barre_syndrome, bacterial_meningitis, stroke], without: myelitis]
    assume: aefi found no other diagnosis that would explain the illness.

levels:
  1: {all of: [myelitis_on_histology]}
  2:
    all of:
      - myelopathic, one_illness, no_other_diagnosis
      - at least: 2
        of: febrile, csf_pleocytosis, imaging
  3:
    all of:
      - myelopathic, one_illness, no_other_diagnosis
      - any of: febrile, csf_pleocytosis, imaging
