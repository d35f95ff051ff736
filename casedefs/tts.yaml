format: 1
title: Thrombosis with thrombocytopenia syndrome (interim, May 2021)
version: 2
citation: Brighton Collaboration, interim case definition of TTS, v10.16.3, 18 May 2021
logic: partly checked
source: >
  Level 2, the supporting tests, the heparin levels and most of the confirming tests were checked against the translation
  by Japan's Ministry of Health, Labour and Welfare. Level 1 was seen only in part, and level 3 was not checked.
notes: >
  This is not the 2024 definition of TTS or VITT (Schönborn et al., Vaccine 2024;42:1799-1811), so anti-PF4 antibodies
  raise the triage order but no level. Brighton writes 1-H, 2-H or 3-H after heparin in the 100 days before onset. Here
  the level stays 1, 2 or 3, and the explanation says whether heparin is named: aefi cannot tell exposure from
  treatment. Stated thrombocytopenia stands for a count under 150, and is taken as new; the name TTS does not. A clot is
  confirmed as for thrombosis. Level 3 is narrower than Brighton's wording: the report must name a clot, a stroke or a
  heart attack. Calf signs count at level 2, and so does a headache that no fever or other illness explains.
risk window: 4 to 30

terms: >
  thrombosis_with_thrombocytopenia, thrombocytopenia, thrombosis, cerebral_venous_thrombosis, abdominal_thrombosis,
  pulmonary_embolism, deep_vein_thrombosis, stroke, clot_on_imaging, raised_d_dimer, low_fibrinogen, pf4_antibodies,
  intracranial_bleeding, petechiae, headache

diagnosis: thrombosis_with_thrombocytopenia
diagnosis unless:
  - label: TTS stands for takotsubo syndrome
    all of: [stress_cardiomyopathy, without: [low_platelet_count, low_platelet_result, pf4_antibodies]]
related:
  - {label: clot with low platelets, all of: [thrombocytopenia, any of: [thrombosis, stroke, coronary_thrombosis]]}
treatment:
  - non_heparin_anticoagulant
  - {label: IVIG, all of: [immunoglobulin, thrombosis]}
mimics: heparin, consumptive_microangiopathy, blood_cancer, platelet_clumping
systems:
  - {label: low platelets, any of: thrombocytopenia}
  - {label: clot, any of: [thrombosis, clot_on_imaging]}
  - {label: unusual site, any of: [cerebral_venous_thrombosis, abdominal_thrombosis]}
  - {label: clotting tests, any of: [very_high_d_dimer, low_fibrinogen]}
  - {label: anti-pf4, any of: pf4_antibodies}

# The tests and signs of a clot are those of thrombosis.yaml.
criteria from: thrombosis
criteria:
  low_platelets:
    label: platelets under 150 x 10^9/L
    ask: What was the lowest platelet count, and had it been normal before?
    # The syndrome's name alone is no evidence of the count.
    any of:
      - low_platelet_count
      - all of:
          - any of: [low_platelet_result, all of: [reported_thrombocytopenia, without: thrombosis_with_thrombocytopenia]]
          - without: {none of: low_platelet_count}
  # Either way it is met. It is here so that the explanation says whether the level may need Brighton's H.
  heparin_told:
    any of:
      - label: heparin (Brighton adds H if it came in the 100 days before onset)
        any of: heparin
      - label: no heparin before onset
        none of: heparin
        assume: aefi found no heparin, which in the 100 days before onset would add H to the level.
  clinical:
    label: a clinical picture of thrombosis
    ask: Where was the clot thought to be, and what symptoms did it cause?
    any of:
      - deep_vein_thrombosis, pulmonary_embolism, cerebral_venous_thrombosis, abdominal_thrombosis, infarct_of_brain, heart_attack
      - all of: [thrombosis, any of: [brain_signs, lung_signs, abdominal_pain, limb_pain_or_swelling]]

levels:
  1: {all of: [low_platelets, confirmed, one_illness, heparin_told]}
  2:
    all of:
      - low_platelets, support, not_ruled_out, one_illness, heparin_told
      - any of:
          - clinical, calf_pain_or_swelling
          - all of:
              - headache
              - any of: [pf4_antibodies, very_high_d_dimer, without: fever]
              - without: other_illness, multisystem_inflammatory_syndrome
  3: {all of: [low_platelets, clinical, not_ruled_out, one_illness, heparin_told]}
