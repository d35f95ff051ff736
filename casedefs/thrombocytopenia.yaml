format: 1
title: Thrombocytopenia (2007)
version: 2
citation: Wise et al., Vaccine 2007;25:5717-24
logic: unchecked
source: >
  The criteria and the citation were not checked against the paper or a reprint. The risk window is that of the FDA BEST
  algorithm for immune thrombocytopenia.
notes: >
  The definition has no level 3, and excludes no cause, so it is wider than ITP. Levels 1 and 2 need a count, or "low platelets"
  as a test result; "ITP" or "thrombocytopenia" alone is level 4. Bleeding is taken as spontaneous unless it is at the injection site
  or on the injected limb. A count from clumped platelets gives no level unless a smear or a diagnosis of ITP bears it out.
risk window: 1 to 42

terms: >
  reported_thrombocytopenia, immune_thrombocytopenia, low_platelet_count, very_low_platelet_count, low_platelets_on_smear,
  platelet_antibodies, marrow_examination, petechiae, purpura, bruising, nosebleed, mouth_bleeding, gut_bleeding,
  haematuria, vaginal_bleeding, intracranial_bleeding, other_bleeding

diagnosis: reported_thrombocytopenia
related: very_low_platelet_count, pancytopenia
treatment:
  - platelet_treatment
  - {label: IVIG, all of: [immunoglobulin, any of: [thrombocytopenia, petechiae, purpura, bruising]]}
other treatment: corticosteroids
mimics: platelet_clumping, vasculitic_purpura, blood_cancer, consumptive_microangiopathy
systems:
  - {label: low count, any of: low_platelet_count}
  - {label: petechiae or purpura, any of: [petechiae, purpura]}
  - {label: other bleeding, any of: [nosebleed, mouth_bleeding, haematuria, intracranial_bleeding]}
  - {label: haematology tests, any of: [low_platelets_on_smear, platelet_antibodies, marrow_examination]}

criteria:
  low_platelets:
    label: platelets under 150 x 10^9/L
    ask: What was the lowest platelet count, and on what date?
    any of:
      - low_platelet_count
      # Where every number is 150 or more, "low" stands only beside a diagnosis of ITP or its treatment.
      - all of:
          - low_platelet_result
          - any of: [immune_thrombocytopenia, platelet_treatment, without: {none of: low_platelet_count}]
  one_illness:
    label: the findings belong to one illness
    signs together: 90 days
    assume: aefi found no dates that put the findings more than three months apart.
  true_count:
    label: the count is not an artefact
    none of:
      - label: clumped platelets
        all of: [platelet_clumping, without: [low_platelets_on_smear, immune_thrombocytopenia]]
    assume: aefi found no mention of clumped platelets, which give a falsely low count.
  spontaneous_bleeding:
    label: spontaneous bleeding
    ask: Were there petechiae, bruises or any bleeding, without an injury?
    any of: >
      petechiae, purpura, bruising, nosebleed, mouth_bleeding, gut_bleeding, haematuria, vaginal_bleeding,
      intracranial_bleeding, haemoptysis, blood_per_rectum, other_bleeding

levels:
  1:
    all of:
      - low_platelets, true_count, one_illness
      - any of: spontaneous_bleeding, low_platelets_on_smear
  2:
    all of: low_platelets, true_count, one_illness
