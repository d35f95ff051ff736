format: 1
title: Facial nerve palsy (Bell's palsy)
version: 2
citation: Rath et al., Vaccine 2017;35:1972-83
logic: unchecked
source: The criteria, the logic and the citation are from memory. Neither the paper nor a reprint of its tables was seen.
notes: >
  The levels are those of idiopathic (Bell's) palsy. Each needs a weak forehead or eyebrow, or a palsy described as
  peripheral, so most reports of Bell's palsy stay at level 4. A drooping face alone has no level, since a stroke gives
  one too. The course and the examination are assumed. Any normal blood test stands for the laboratory work-up, and any
  normal CT or MRI for imaging. A named facial palsy with another cause is level 4.
risk window: 1 to 42

terms: >
  facial_nerve_palsy, bells_palsy, facial_droop, forehead_weakness, incomplete_eye_closure, ptosis, facial_numbness,
  pain_around_ear, altered_taste, hyperacusis, eye_protection

diagnosis: facial_nerve_palsy
diagnosis unless:
  - label: the diagnosis was changed to another
    all of:
      - diagnosis_revised
      - in the text: facial_nerve_palsy
      - without: [in one sentence: [diagnosis_revised, facial_nerve_palsy]]
related: facial_droop
treatment:
  - label: steroids, an antiviral or eye protection
    all of:
      - any of: corticosteroids, herpes_antiviral, eye_protection
      - any of: facial_palsy, incomplete_eye_closure
mimics: stroke, unilateral_limb_weakness, guillain_barre_syndrome, other_cause_of_facial_palsy
systems:
  - {label: face, any of: facial_palsy}
  - {label: forehead, any of: [forehead_weakness, peripheral_facial_palsy]}
  - {label: eye closure, any of: incomplete_eye_closure}

criteria:
  one_illness:
    label: the signs belong to one illness
    signs together: 180 days  # tests and later examinations can follow by months
    assume: aefi found no dates that put the signs more than 180 days apart.
  peripheral:
    label: peripheral facial palsy, with a weak forehead or eyebrow
    ask: Could the patient wrinkle the forehead and raise the eyebrow on the weak side?
    any of:
      - peripheral_facial_palsy
      - all of: [forehead_weakness, any of: [facial_nerve_palsy, facial_droop, incomplete_eye_closure]]
  idiopathic:
    label: sudden onset, some recovery, and no cause in the history or examination
    # A stroke or an infection that is mentioned does not outweigh the reporter's own diagnosis of Bell's palsy.
    none of:
      - {label: Guillain-Barré or Fisher syndrome, firmly: [guillain_barre_syndrome, fisher_syndrome]}
      - {label: a stroke or a weak side, all of: [any of: [stroke, unilateral_limb_weakness], without: bells_palsy]}
      - {label: another cause of facial palsy, all of: [other_cause_of_facial_palsy, without: bells_palsy]}
    assume: aefi found no other cause. The palsy is taken as examined, sudden in onset and later improving.
  laboratory:
    label: blood tests show no cause
    ask: Were blood tests done, such as for Lyme disease, and what did they show?
    none of: abnormal_blood_tests
  imaging:
    label: imaging shows no cause
    ask: Was a CT or MRI of the head done, and what did it show?
    none of: abnormal_ct_or_mri

levels:
  1:
    all of: peripheral, one_illness, idiopathic, laboratory, imaging
  2:
    all of: peripheral, one_illness, idiopathic, laboratory
  3:
    all of: peripheral, one_illness, idiopathic
