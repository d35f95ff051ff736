format: 1
title: Fisher syndrome
version: 2
citation: Sejvar et al., Vaccine 2011;29:599-612
logic: partly checked
source: >
  The three signs and the absence of limb weakness were checked against a reprinted table (Front Immunol
  2022;13:1038411, table 1). The other exclusions, and the tests that each level needs, are from memory.
notes: >
  Weak eye muscles and reduced reflexes are taken as bilateral, and an unsteady gait as ataxia. Double vision alone is
  not ophthalmoparesis. The course and the exclusions are assumed where the report is silent. Raised spinal fluid
  protein with no word of raised cells is taken as a count under 50.
risk window: 1 to 42

terms: >
  fisher_syndrome, ophthalmoparesis, double_vision, ptosis, ataxia, reduced_reflexes, sensory_change, bulbar_weakness,
  raised_csf_protein, ganglioside_antibody, immunoglobulin, plasma_exchange

diagnosis: fisher_syndrome
diagnosis unless:
  - label: the diagnosis was changed to another
    all of:
      - diagnosis_revised
      - in the text: fisher_syndrome
      - without: [in one sentence: [diagnosis_revised, fisher_syndrome]]
related: guillain_barre_syndrome
treatment:
  - label: IVIG or plasma exchange
    all of:
      - any of: immunoglobulin, plasma_exchange
      - any of: fisher_syndrome, ophthalmoparesis, double_vision
mimics: other_cause_of_weakness, stroke, encephalitis, brisk_reflexes, bilateral_limb_weakness
systems:
  - {label: eye movement, any of: [ophthalmoparesis, double_vision]}
  - {label: ataxia, any of: ataxia}
  - {label: reflexes, any of: reduced_reflexes}
  - {label: laboratory, any of: [raised_csf_protein, ganglioside_antibody]}

criteria:
  one_illness:
    label: the signs belong to one illness
    signs together: 180 days  # tests and later examinations can follow by months
    assume: aefi found no dates that put the signs more than 180 days apart.
  no_limb_weakness:
    label: no limb weakness
    none of: limb_weakness
    assume: aefi found no weak limb.
  no_central_signs:
    label: no altered consciousness or corticospinal signs
    none of: decreased_consciousness, confusion, brisk_reflexes
    assume: aefi found no altered consciousness and no brisk reflexes.
  course:
    label: one episode, at its worst within 12 hours to 28 days, then a plateau
    none of: chronic_polyneuropathy, relapse
    assume: aefi found no relapse or chronic neuropathy, so it is taken as one episode that peaked within 28 days.
  no_other_diagnosis:
    label: no other diagnosis explains the signs
    # An illness that is mentioned does not outweigh the reporter's own diagnosis.
    none of:
      - {label: another disease of nerve or muscle, all of: [other_cause_of_weakness, without: fisher_syndrome]}
      - label: a disease of the brain or cord
        all of: [any of: [myelitis, encephalitis, stroke], without: fisher_syndrome]
    assume: aefi found no other diagnosis that would explain the signs.
  clinical:
    all of: >
      ophthalmoparesis, reduced_reflexes, ataxia, no_limb_weakness, no_central_signs, one_illness, course,
      no_other_diagnosis
  cells_not_raised:
    label: no raised cell count beside the raised protein
    none of: csf_pleocytosis
    assume: aefi found no raised cell count beside the raised protein, so the count is taken as under 50/µL.
  few_cells:
    label: under 50 white cells/µL of spinal fluid
    ask: Was a lumbar puncture done, and what was the white cell count?
    all of:
      - without: csf_cells_from_50
      - any of:
          - csf_cells_under_50
          - none of: csf_pleocytosis
          - all of: raised_csf_protein, cells_not_raised
  motor_nerves_spared:
    label: nerve conduction normal, or changed in sensory nerves only
    ask: Were nerve conduction studies done, and were the motor nerves normal?
    any of:
      - none of: abnormal_nerve_conduction
      - all of: [sensory_nerve_conduction, without: abnormal_nerve_conduction]

levels:
  1:
    all of: clinical, motor_nerves_spared, raised_csf_protein, few_cells
  2:
    all of: [clinical, any of: [few_cells, motor_nerves_spared]]
  3:
    all of: clinical
