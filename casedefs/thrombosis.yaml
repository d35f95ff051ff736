format: 1
title: Thrombosis and thromboembolism (2022)
version: 2
citation: Gollamudi et al., Vaccine 2022;40:6431-44
logic: unchecked
source: >
  The citation was checked against bibliographic records, and the risk window is that of the FDA BEST algorithms for deep
  vein thrombosis and embolism. The criteria were not checked against the paper or a reprint.
notes: >
  Narrower than Brighton's wording at levels 2 and 3, where a headache or a swollen arm would be enough: the report must
  name a clot, a stroke or a heart attack, and give a sign that fits it. Calf pain or swelling with a raised D-dimer also
  reaches level 2. A stroke is taken as a clot unless a bleed is told, and a stroke or heart attack that is only suspected stays at level 4. Level 1 is a clot on a scan, or an unhedged
  diagnosis beside the test that makes it; an infarct on a brain scan counts, and a heart attack needs a blocked artery.
  A hedged reading of a scan supports level 2, as does a weak heart wall after a heart attack. A scan that found no clot
  stands for an alternative diagnosis.
risk window: 1 to 28

terms: >
  thrombosis, deep_vein_thrombosis, pulmonary_embolism, cerebral_venous_thrombosis, abdominal_thrombosis, stroke,
  coronary_thrombosis, clot_on_imaging, suggestive_imaging, raised_d_dimer, calf_pain_or_swelling, chest_pain,
  difficulty_breathing, haemoptysis

diagnosis: thrombosis, untyped_stroke, coronary_thrombosis
diagnosis unless:
  - label: the stroke was a bleed
    all of: [bleed_in_brain, without: [thrombosis, coronary_thrombosis]]
  - label: a stroke was only suspected, and tests pointed elsewhere
    all of:
      - any of: mri_clear, bells_palsy, guillain_barre_syndrome
      - without: [firmly: untyped_stroke, thrombosis, coronary_thrombosis]
  - label: a clot was only suspected, and a scan found none
    all of:
      - any of:
          - lungs_clear
          - all of: [any of: [vessels_clear, none of: clot_on_imaging], without: pulmonary_embolism]
      - without: [firmly: thrombosis, untyped_stroke, coronary_thrombosis]
  - label: the heart was inflamed
    all of: [any of: [myocarditis, pericarditis], without: [thrombosis, untyped_stroke]]
  - label: the clots were in blood that was lost
    all of:
      - any of: shed_clots, menstruation, vaginal_bleeding, nosebleed, haematuria
      - without: >
          deep_vein_thrombosis, pulmonary_embolism, cerebral_venous_thrombosis, abdominal_thrombosis, other_thrombosis,
          stroke, coronary_thrombosis, anticoagulant, thrombocytopenia
related: transient_ischaemic_attack, thrombophlebitis
treatment: anticoagulant, clot_removal
mimics:
  - intracranial_bleeding, myocarditis
  - {label: a scan without a clot, none of: clot_on_imaging}
systems:
  - {label: imaging, any of: [clot_on_imaging, suggestive_imaging]}
  - {label: d-dimer, any of: raised_d_dimer}
  - {label: calf signs, any of: calf_pain_or_swelling}
  - {label: site named, any of: [deep_vein_thrombosis, pulmonary_embolism, cerebral_venous_thrombosis, abdominal_thrombosis, ischaemic_stroke]}
other signs: limb_pain_or_swelling, pleuritic_pain, abdominal_pain, hemiparesis, unilateral_limb_weakness, slurred_speech, facial_palsy

lends criteria: yes  # so the names below must stay
criteria:
  one_illness:
    label: the findings belong to one illness
    signs together: 28 days
    assume: aefi found no dates that put the findings more than four weeks apart.
  bleed_in_brain:
    any of: intracranial_bleeding, bleeding_on_scan
  infarct_of_brain:
    label: a stroke that is not a bleed
    any of:
      - ischaemic_stroke
      - all of: [untyped_stroke, without: bleed_in_brain]
  firm_infarct_of_brain:
    all of:
      - infarct_of_brain
      - firmly: ischaemic_stroke, untyped_stroke
  heart_attack:
    label: a heart attack
    all of:
      - coronary_thrombosis
      - without: myocarditis, pericarditis, stress_cardiomyopathy
  # "Negative" is a cue too, so "scan negative" comes as a denial of these terms, and "scan normal" as a finding.
  vessels_clear: {any of: [clear_vessel_scan, none of: clear_vessel_scan]}
  lungs_clear: {any of: [clear_lung_scan, none of: clear_lung_scan]}
  ct_clear: {any of: [clear_ct, none of: clear_ct]}
  mri_clear: {any of: [clear_mri, none of: clear_mri]}
  autopsy_told:
    all of: [autopsy_done, without: no_autopsy_result]
  # Beside a bleed in the brain, a "clot" with no site is the blood that was lost.
  not_a_haematoma:
    any of:
      - without: bleed_in_brain
      - cerebral_venous_thrombosis, abdominal_thrombosis, other_thrombosis, ischaemic_stroke, pulmonary_embolism, deep_vein_thrombosis
  confirmed:
    label: clot confirmed by imaging, surgery or pathology
    ask: Did an ultrasound, a CT or an MRI show the clot?
    any of:
      - all of: [firmly: [clot_on_imaging, clot_removal], not_a_haematoma]
      # A firm diagnosis, and anywhere in the report the test by which it is made.
      - all of: [firmly: deep_vein_thrombosis, any of: [vessel_scan, ultrasound_scan], without: vessels_clear]
      - all of:
          - firmly: pulmonary_embolism
          - any of: [lung_scan, confirming_scan, autopsy_told, all of: [ct_scan, lung_signs, without: ct_clear]]
          - without: lungs_clear
      - all of: [firmly: [cerebral_venous_thrombosis, abdominal_thrombosis], any of: [vessel_scan, ct_scan, mri_scan, autopsy_told]]
      # With no site named, the test must be tied more closely to the clot.
      - all of:
          - firmly: thrombosis
          - not_a_haematoma
          - any of:
              - in one sentence: [thrombosis, any of: [vessel_scan, ultrasound_scan, heart_scan, unnamed_scan]]
              - all of: [in one sentence: [thrombosis, any of: [ct_scan, mri_scan]], without: [ct_clear, mri_clear]]
              - all of: [any of: [other_thrombosis, anticoagulant, suggestive_imaging], vessel_scan]
          - without: vessels_clear, lungs_clear
      - all of:
          - firm_infarct_of_brain
          - any of:
              - occluded_artery
              - firmly: infarct_on_imaging
              - all of: [ischaemic_stroke, in the text: stroke, any of: [mri_scan, abnormal_ct_or_mri], without: mri_clear]
              - all of: [any of: [ischaemic_stroke, in the text: stroke], abnormal_brain_imaging]
      - {all of: [heart_attack, occluded_artery], separate findings: yes}
  focal_signs:
    any of:
      - facial_palsy, hemiparesis, unilateral_limb_weakness, sensory_change, facial_numbness, slurred_speech, cortical_sign
      - ataxia, visual_field_defect, loss_of_sight
      - all of: [limb_weakness, without: bilateral_limb_weakness]
      - in one sentence: stroke, unplaced_weakness
  brain_signs:
    any of: focal_signs, headache, seizure, confusion, decreased_consciousness, encephalopathy
  lung_signs:
    any of: difficulty_breathing, chest_pain, pleuritic_pain, haemoptysis, tachypnoea, respiratory_distress, low_oxygen
  support:
    label: a raised D-dimer or suggestive imaging
    ask: Was D-dimer raised, or did an X-ray, echocardiogram or plain CT suggest a clot?
    any of:
      - raised_d_dimer, suggestive_imaging, clot_on_imaging
      - all of: heart_attack, ventricular_dysfunction
  not_ruled_out:
    label: imaging did not rule out a clot
    none of:
      - label: a scan that found no clot
        all of:
          - any of:
              - none of: clot_on_imaging
              - lungs_clear
              - all of: [vessels_clear, without: [pulmonary_embolism, firmly: thrombosis]]
          - without: [firm_infarct_of_brain, heart_attack, suggestive_imaging, firmly: pulmonary_embolism]
    assume: aefi found no scan that ruled out a clot.
  # A coder may turn "it felt like a stroke" into the diagnosis.
  not_only_likened:
    any of: [in the text: [stroke, coronary_thrombosis], raised_troponin, without: likened_to_infarct]
  clinical:
    label: a named clot with signs that fit it
    ask: Where was the clot thought to be, and what symptoms did it cause?
    any of:
      - all of: deep_vein_thrombosis, limb_pain_or_swelling
      - all of: pulmonary_embolism, lung_signs
      - all of: cerebral_venous_thrombosis, brain_signs
      - all of: abdominal_thrombosis, abdominal_pain
      - all of: [in one sentence: [thrombosis, abdominal_vessel], abdominal_pain]
      - all of: thrombosis, calf_pain_or_swelling
      - all of: [firmly: thrombosis, in one sentence: [thrombosis, limb_pain_or_swelling]]
      - all of: [firmly: thrombosis, anticoagulant, any of: [lung_signs, limb_pain_or_swelling], without: deep_vein_thrombosis]
      - all of: other_thrombosis, loss_of_sight
      - all of: [firmly: ischaemic_stroke, any of: [focal_signs, confusion, decreased_consciousness, encephalopathy]]
      # A stroke of unstated type needs signs that no other disease of the nerves explains.
      - all of:
          - firm_infarct_of_brain, not_only_likened, focal_signs
          - without: >
              transient_ischaemic_attack, mri_clear, bells_palsy, guillain_barre_syndrome, encephalitis, myelitis, adem, multiple_sclerosis
      # People often fear a heart attack, so its name needs a test or a stay in hospital beside it.
      - all of:
          - heart_attack, not_only_likened
          - any of:
              - all of: [any of: [chest_pain, difficulty_breathing], any of: [raised_troponin, raised_cardiac_enzymes]]
              - all of:
                  - chest_pain
                  - firmly: coronary_thrombosis
                  - any of: hospital_care, fatal_collapse, st_or_t_wave_change, ventricular_dysfunction, coronary_disease
                  - without: anxiety
      - all of: heart_attack, raised_troponin, st_or_t_wave_change

levels:
  1: {all of: [confirmed, one_illness]}
  2:
    all of:
      - support, not_ruled_out, one_illness
      - any of: clinical, calf_pain_or_swelling
  3: {all of: [clinical, not_ruled_out, one_illness]}
