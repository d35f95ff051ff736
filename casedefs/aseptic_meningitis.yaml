format: 1
title: Aseptic meningitis
version: 2
citation: Tapiainen et al., Vaccine 2007;25:5793-802
logic: unchecked
source: >
  Written from memory of the paper. Neither it nor a reprint of its tables was at hand.
notes: >
  Brighton has no level 3. Reports seldom give the Gram stain, so it is taken as negative when the culture was negative
  or the meningitis is called aseptic or viral. Level 1 takes it that no antibiotic came before the sample if the report
  names none; if it names one and not the order, the level is 2. Without a diagnosis of meningitis, a level needs a
  stiff neck, a bulging fontanelle, or headache with fever. Brighton reports a case that also meets encephalitis as
  encephalitis only; so does aefi, unless the reporter diagnosed aseptic meningitis. Meningitis of no stated kind is a
  related diagnosis, and does not give level 4. The window for mumps vaccine is usually 15 to 35 days.
risk window: 1 to 42

terms: >
  aseptic_meningitis, meningitis, fever, headache, vomiting, stiff_neck, meningism, bulging_fontanelle, photophobia,
  lethargy, irritability, csf_pleocytosis, raised_csf_protein

diagnosis: aseptic_meningitis
diagnosis unless:
  - label: the diagnosis was changed to another
    all of:
      - diagnosis_revised
      - in the text: aseptic_meningitis
      - without: [in one sentence: [diagnosis_revised, aseptic_meningitis]]
related: {label: meningitis not called bacterial, all of: [meningitis, without: [bacterial_meningitis, positive_csf_culture]]}
serious: hospital_care
mimics: bacterial_meningitis, positive_csf_culture, positive_gram_stain, encephalitis
systems:
  - {label: meningeal signs, any of: [stiff_neck, bulging_fontanelle]}
  - {label: headache with photophobia, all of: [headache, photophobia]}
  - {label: spinal fluid, any of: [csf_pleocytosis, raised_csf_protein]}

criteria:
  one_illness:
    label: the signs belong to one illness
    signs together: 28 days
    assume: aefi found no dates that put the signs more than 28 days apart.
  clinical:
    label: signs of acute meningitis
    ask: Was there fever, headache, vomiting, a stiff neck or a bulging fontanelle?
    any of:
      - stiff_neck, bulging_fontanelle
      - all of: fever, headache
      - all of: [meningitis, any of: [fever, headache, vomiting, photophobia]]
  negative_culture:
    label: a negative bacterial culture of spinal fluid
    ask: Was the spinal fluid cultured for bacteria, and what grew?
    none of: positive_csf_culture
  negative_gram_stain:
    label: no organism on Gram stain, stated or implied by the culture or the diagnosis
    ask: Was a Gram stain of the spinal fluid done, and what did it show?
    any of:
      - none of: positive_gram_stain
      - all of: [without: positive_gram_stain, any of: [negative_culture, aseptic_meningitis]]
  untreated:
    label: no antibiotic is reported before the sample
    ask: Were antibiotics given before the first sample of spinal fluid was taken?
    any of:
      - none of: antibiotics_before_tap
      - without: antibiotic_treatment, antibiotics_before_tap
  no_other_diagnosis:
    label: no bacterial meningitis, encephalitis or other diagnosis explains the illness
    # A disease that is mentioned does not outweigh the reporter's own diagnosis. A positive culture does.
    none of:
      - positive_csf_culture
      - label: a bacterial infection
        all of: [any of: [bacterial_meningitis, bacteria_in_blood], without: aseptic_meningitis]
      - label: another disease of the nervous system
        all of: [any of: [encephalitis, myelitis, guillain_barre_syndrome, other_brain_disease], without: aseptic_meningitis]
      - label: the picture of encephalitis
        all of:
          - any of: confusion, coma, unresponsiveness, hard_to_rouse
          - any of: encephalopathy, hemiparesis, cortical_sign
          - without: aseptic_meningitis
    assume: aefi found no bacteria in the spinal fluid, and no other diagnosis that would explain the illness.

levels:
  1: {all of: [clinical, one_illness, csf_pleocytosis, negative_gram_stain, negative_culture, untreated, no_other_diagnosis]}
  2: {all of: [clinical, one_illness, csf_pleocytosis, negative_gram_stain, no_other_diagnosis]}
