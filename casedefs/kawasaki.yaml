format: 1
title: Kawasaki disease
version: 1
citation: Phuong et al., Vaccine 2016;34:6582-96
logic: unchecked
source: >
  Neither Brighton's levels nor the citation could be checked. The five principal features and the supporting tests in
  the term list were checked against reprinted tables of the American Heart Association's criteria, which are not
  Brighton's.
notes: >
  No levels 1 to 3 are proposed, since their logic could not be checked. A report that names the disease, complete or
  incomplete, gets level 4, and needs grading by hand. Others are ranked by their features alone.
risk window: 1 to 28

terms: >
  kawasaki_disease, fever, fever_for_five_days, conjunctival_injection, mouth_changes, skin_rash, extremity_changes,
  cervical_lymphadenopathy, coronary_changes, raised_crp, raised_esr, raised_platelets, leukocytosis, low_albumin,
  raised_liver_enzymes, pyuria

diagnosis: kawasaki_disease
diagnosis unless:
  - label: the diagnosis was changed to another
    all of:
      - diagnosis_revised
      - in the text: kawasaki_disease
      - without: [in one sentence: [diagnosis_revised, kawasaki_disease]]
related: kawasaki_like_illness, multisystem_inflammatory_syndrome
treatment:
  - {label: IVIG with fever, all of: [immunoglobulin, fever, any of: [conjunctival_injection, mouth_changes, extremity_changes, coronary_changes]]}
  - {label: IVIG and aspirin, all of: [immunoglobulin, high_dose_aspirin]}
mimics: other_illness, allergic_reaction
systems:
  - {label: long fever, any of: fever_for_five_days}
  - {label: eyes or mouth, all of: [fever, any of: [conjunctival_injection, mouth_changes]]}
  - {label: hands or feet, all of: [fever, extremity_changes]}
  - {label: neck nodes, all of: [fever, cervical_lymphadenopathy]}
  - {label: coronary arteries, any of: coronary_changes}
