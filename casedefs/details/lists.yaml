# The details of each built-in definition, in the order of their columns. They stand here, and not in the definition's
# own file, whose SHA-256 is kept with models, decisions and saved screens: a change of details alters none of those.

# For a user's definition that names none.
usual: terms_found, disposition, days_in_hospital, recovery

lists:
  adem: &adem >
    mri, csf_protein, csf_protein_mg_dl, csf_white_cells, steroids, ivig, plasma_exchange, preceding_infection,
    disposition, days_in_hospital, recovery
  anaphylaxis: &anaphylaxis >
    minutes_to_onset, organ_systems, epinephrine, earlier_allergy, earlier_anaphylaxis, disposition, recovery
  anaphylaxis_2023: *anaphylaxis
  aseptic_meningitis: fever, csf_protein, csf_protein_mg_dl, csf_white_cells, disposition, days_in_hospital, recovery
  encephalitis: >
    fever, mri, eeg, csf_protein, csf_protein_mg_dl, csf_white_cells, ventilation, disposition, days_in_hospital,
    recovery
  facial_palsy: side_of_face, mri, steroids, antiviral, disposition, recovery
  fisher: >
    csf_protein, csf_protein_mg_dl, csf_white_cells, nerve_conduction, ganglioside_antibody, ivig, plasma_exchange,
    preceding_infection, disposition, days_in_hospital, recovery
  gbs: >
    csf_protein, csf_protein_mg_dl, csf_white_cells, nerve_conduction, ivig, plasma_exchange, ventilation,
    preceding_infection, disposition, days_in_hospital, recovery
  hhe: minutes_to_onset, collapse_signs, fever, disposition, recovery
  intussusception: bowel_signs, enema, surgery, bowel_resection, disposition, days_in_hospital, recovery
  kawasaki: kawasaki_signs, coronary_changes, peak_crp_mg_l, ivig, disposition, days_in_hospital, recovery
  mis: inflamed_systems, sars_cov_2, peak_crp_mg_l, echo, ivig, steroids, disposition, days_in_hospital, recovery
  myelitis: *adem
  myocarditis: &myocarditis >
    troponin, peak_troponin_ng_l, ecg, echo, lowest_ejection_fraction, cardiac_mri, disposition, days_in_hospital,
    recovery
  myocarditis_cdc: *myocarditis
  pericarditis: &pericarditis >
    troponin, peak_troponin_ng_l, ecg, echo, pericardial_effusion, cardiac_mri, disposition, days_in_hospital, recovery
  pericarditis_cdc: *pericarditis
  seizure: seizure_kind, fever, highest_temperature_c, earlier_seizures, eeg, anticonvulsant, disposition, recovery
  thrombocytopenia: >
    lowest_platelets_10e9_l, bleeding, ivig, steroids, platelet_transfusion, disposition, days_in_hospital, recovery
  thrombosis: >
    clot_site, d_dimer, lowest_platelets_10e9_l, anticoagulant, clot_removal, disposition, days_in_hospital, recovery
  tts: >
    clot_site, lowest_platelets_10e9_l, d_dimer, pf4_antibodies, anticoagulant, ivig, disposition, days_in_hospital,
    recovery
