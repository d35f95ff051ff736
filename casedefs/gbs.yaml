format: 1
title: Guillain-Barré syndrome
version: 2
citation: Sejvar et al., Vaccine 2011;29:599-612
logic: checked
source: >
  Criteria and logic were checked against a reprinted table (Front Immunol 2022;13:1038411, table 1), not against the
  paper itself.
notes: >
  Wider than Brighton's wording, since narratives rarely qualify a sign. Weakness of both legs, of both arms or that
  ascends is taken as bilateral and flaccid, and so is "leg weakness" with no side. Where the report names the syndrome,
  paralysis, generalized weakness or weakness with trouble walking is enough. Reduced reflexes are taken to be in the
  weak limbs, and any abnormal nerve study to fit the syndrome. The course is assumed unless a relapse or a chronic
  neuropathy is named. Raised spinal fluid protein with no word of raised cells is taken as a count under 50, and so is
  fluid called normal. Fisher syndrome has its own definition, and a case that proved to be CIDP has no level.
risk window: 1 to 42

terms: >
  guillain_barre_syndrome, polyneuropathy, bilateral_limb_weakness, ascending_weakness, generalized_weakness,
  reduced_reflexes, sensory_change, difficulty_walking, ataxia, facial_droop, bulbar_weakness, raised_csf_protein,
  abnormal_nerve_conduction, ganglioside_antibody, immunoglobulin, plasma_exchange

diagnosis: guillain_barre_syndrome
diagnosis unless:
  - label: the diagnosis was changed to another
    all of:
      - diagnosis_revised
      - in the text: guillain_barre_syndrome
      - without: [in one sentence: [diagnosis_revised, guillain_barre_syndrome]]
  - label: GBS here means group B streptococcus
    all of:
      - childbirth_or_streptococcus
      - without: >
          guillain_barre_in_full, any_weakness, limb_weakness, unplaced_paralysis, reduced_reflexes, sensory_change,
          immunoglobulin
  - {label: it proved to be a chronic neuropathy (CIDP), all of: [firmly: cidp, in the text: cidp]}
related: gbs_like_illness, polyneuropathy, fisher_syndrome, chronic_polyneuropathy, ascending_weakness
treatment:
  - label: IVIG or plasma exchange
    all of:
      - any of: immunoglobulin, plasma_exchange
      - any of: guillain_barre_syndrome, polyneuropathy, bilateral_limb_weakness, reduced_reflexes, sensory_change
mimics: other_cause_of_weakness, myelitis, stroke, brisk_reflexes
systems:
  - {label: weakness, any of: bilateral_limb_weakness}
  - {label: reflexes, any of: reduced_reflexes}
  - {label: sensation, any of: sensory_change}
  - {label: spinal fluid, any of: raised_csf_protein}
  - {label: nerve conduction, any of: abnormal_nerve_conduction}

criteria:
  one_illness:
    label: the signs belong to one illness
    signs together: 180 days  # tests and later examinations can follow by months
    assume: aefi found no dates that put the signs more than 180 days apart.
  weakness:
    label: bilateral, flaccid weakness of the limbs
    ask: Were both legs or both arms weak, and was the weakness flaccid?
    any of:
      - bilateral_limb_weakness
      - all of: left_leg_weakness, right_leg_weakness
      - all of:
          - guillain_barre_syndrome
          - any of: [generalized_weakness, unplaced_paralysis, in one sentence: [any_weakness, difficulty_walking]]
          - without: unilateral_limb_weakness, fisher_syndrome
  course:
    label: one episode, at its worst within 12 hours to 28 days, then a plateau
    none of: chronic_polyneuropathy, relapse
    assume: aefi found no relapse or chronic neuropathy, so it is taken as one episode that peaked within 28 days.
  no_other_diagnosis:
    label: no other diagnosis explains the weakness
    # An illness that is mentioned does not outweigh the reporter's own diagnosis.
    none of:
      - {label: another disease of nerve or muscle, all of: [other_cause_of_weakness, without: guillain_barre_syndrome]}
      - label: a disease of the brain or cord
        all of: [any of: [myelitis, encephalitis, stroke], without: guillain_barre_syndrome]
      - {label: Fisher syndrome, all of: [fisher_syndrome, without: guillain_barre_syndrome]}
    assume: aefi found no other diagnosis that would explain the weakness.
  clinical:
    all of: weakness, reduced_reflexes, one_illness, course, no_other_diagnosis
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

levels:
  1:
    all of: clinical, abnormal_nerve_conduction, raised_csf_protein, few_cells
  2:
    all of:
      - clinical
      - any of:
          - few_cells
          - all of: [abnormal_nerve_conduction, without: [csf_pleocytosis, csf_cells_from_50]]
  3:
    all of: clinical
