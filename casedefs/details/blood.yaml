# The details of a series of low platelets, of clots, or of an inflammatory syndrome.

details:
  lowest_platelets_10e9_l:
    label: Lowest platelet count (10⁹/L)
    lowest: platelets, unlabelled_platelets
    unit: k
    leave out: units
    as written: lowest_platelets

  bleeding:
    each of:
      skin: petechiae, purpura, bruising
      nose or mouth: nosebleed, mouth_bleeding
      gut: gut_bleeding, blood_per_rectum
      urine or vagina: haematuria, vaginal_bleeding
      inside the skull: intracranial_bleeding

  platelet_transfusion:
    whether: platelet_transfusion
    unless: only_planned
    no beside: refused, not_needed

  clot_site:
    label: Site of the clot
    each of:
      deep vein: deep_vein_thrombosis
      lung: pulmonary_embolism
      vein of the brain: cerebral_venous_thrombosis
      abdomen: abdominal_thrombosis
      artery of the brain: ischaemic_stroke
      stroke of unstated kind: {found: untyped_stroke, not with: [ischaemic_stroke, cerebral_venous_thrombosis]}
      coronary artery: coronary_thrombosis

  d_dimer:
    label: D-dimer
    first of:
      - raised: raised_d_dimer
      - normal: {denied: raised_d_dimer}

  pf4_antibodies:
    label: Antibodies to platelet factor 4
    whether: pf4_antibodies

  anticoagulant:
    label: Anticoagulant or clot-dissolving medicine given
    whether: anticoagulant
    unless: only_planned
    no beside: refused, not_needed

  clot_removal:
    whether: clot_removal
    unless: only_planned
    no beside: refused, not_needed

  peak_crp_mg_l:
    label: Peak C-reactive protein (mg/L)
    highest: crp
    unit: mg/L
    as written: peak_crp

  kawasaki_signs:
    label: Principal signs
    each of:
      red eyes: conjunctival_injection
      lips or mouth: mouth_changes
      rash: skin_rash
      hands or feet: extremity_changes
      neck glands: cervical_lymphadenopathy

  inflamed_systems:
    label: Signs by organ system
    each of:
      skin or mucosa: skin_rash, conjunctival_injection, mouth_changes, extremity_changes
      gastrointestinal: abdominal_pain, vomiting, diarrhoea
      shock or low pressure: hypotension, uncompensated_shock
      heart: raised_troponin, raised_bnp, ventricular_dysfunction, coronary_changes, pericardial_effusion, heart_failure
      neurological: headache, confusion, lethargy, limb_weakness

  sars_cov_2:
    label: Infection with SARS-CoV-2, or contact
    whether: sars_cov_2_exposure

terms:
  platelet_transfusion:
    phrases: >
      (platelet|platelets|plt) (transfusion|transfusions|transfus|infusion|infusions|transfused), (transfusion|transfusions|unit|units|bag|bags) of platelets,
      (transfused|transfused with|given|received) platelets
    coded: Platelet transfusion
