format: 1
title: Acute disseminated encephalomyelitis (ADEM)
version: 2
citation: Sejvar et al., Vaccine 2007;25:5771-92
logic: unchecked
source: >
  Written from memory of the paper. Neither it nor a reprint of its tables was at hand.
notes: >
  Narrower than Brighton: one neurological sign would meet its level 3, so that level also needs the diagnosis. Levels 1
  and 2 by MRI need the diagnosis too, or else encephalitis or encephalomyelitis by name, since white matter lesions are
  common in other diseases. Wider than Brighton: such lesions are taken to be diffuse or multifocal, any brain lesion
  beside the diagnosis to be in the white matter, an altered state to have lasted over 24 hours, and an illness called
  monophasic to have been followed for three months. A named germ or multiple sclerosis leaves a diagnosed case at level
  4. A normal MRI or a later relapse does not, so check for both. Level 3A is not given: screen for encephalitis as
  well.
risk window: 2 to 42

terms: >
  adem, encephalomyelitis, central_demyelination, white_matter_lesions, abnormal_cord_imaging, encephalopathy, confusion,
  lethargy, personality_change, seizure, cortical_sign, optic_neuritis, upper_motor_neuron_sign, hemiparesis,
  limb_weakness, sensory_change, ataxia, csf_pleocytosis

diagnosis: adem
diagnosis unless:
  - label: the diagnosis was changed to another
    all of:
      - diagnosis_revised
      - in the text: adem
      - without: [in one sentence: [diagnosis_revised, adem]]
related: encephalomyelitis, central_demyelination, encephalitis
treatment: {label: immune treatment for white matter lesions, all of: [white_matter_lesions, any of: [corticosteroids, immunoglobulin, plasma_exchange]]}
other treatment: corticosteroids, immunoglobulin, plasma_exchange
serious: hospital_care
mimics: multiple_sclerosis, bacterial_meningitis, other_brain_disease, stroke, guillain_barre_syndrome
systems:
  - {label: mental state, any of: [encephalopathy, confusion, personality_change, hard_to_rouse]}
  - {label: focal signs, any of: [cortical_sign, optic_neuritis, upper_motor_neuron_sign, hemiparesis, ataxia]}
  - {label: imaging, any of: [white_matter_lesions, abnormal_cord_imaging]}
  - {label: spinal fluid, any of: [csf_pleocytosis, raised_csf_protein]}

criteria:
  one_illness:
    label: the signs belong to one illness
    signs together: 180 days  # tests and later examinations can follow by months
    assume: aefi found no dates that put the signs more than 180 days apart.
  altered_state:
    label: altered consciousness, lethargy or a personality change
    ask: Was the patient confused, lethargic or changed in personality for more than 24 hours?
    any of: confusion, lethargy, personality_change, unconsciousness, unresponsiveness
  reduced_response:
    label: reduced response, or a seizure
    ask: Was the patient hard to wake, slow to respond or make eye contact, or was there a seizure with loss of consciousness?
    any of: unresponsiveness, unconsciousness, hard_to_rouse, reduced_eye_contact, seizure
  encephalopathic:
    label: encephalopathy
    any of:
      - encephalopathy, coma
      - {all of: [altered_state, reduced_response], separate findings: yes}
  neurological:
    any of: [encephalopathic, focal_neurological_sign, in the text: difficulty_walking]
  imaging:
    label: white matter lesions on MRI
    ask: Was an MRI of the brain done, and did it show several lesions of the white matter?
    any of:
      - white_matter_lesions
      - all of: [adem, any of: [brain_lesion, all of: [lesion_on_mri, without: abnormal_cord_imaging]]]
  specific:
    label: a diagnosis of ADEM, encephalomyelitis or encephalitis
    any of: [adem, encephalomyelitis, in the text: encephalitis]
  no_other_diagnosis:
    label: no other diagnosis explains the illness
    # A cause that was found outweighs the reporter's diagnosis. A disease that is only suspected does not.
    none of:
      - label: an infection of the brain
        firmly: [infectious_encephalitis, virus_in_csf, bacterial_meningitis, positive_csf_culture]
      - {label: multiple sclerosis, all of: [firmly: multiple_sclerosis, in the text: multiple_sclerosis]}
      - label: another disease of the brain
        all of:
          - any of: multiple_sclerosis, bacterial_meningitis, other_brain_disease, stroke
          - without: adem
    assume: aefi found no infection or other diagnosis that would explain the illness.

levels:
  1:
    all of:
      - one_illness, no_other_diagnosis
      - any of:
          - demyelination_on_histology
          - all of: specific, neurological, imaging, relapse_free_follow_up
  2:
    all of: specific, neurological, imaging, one_illness, no_other_diagnosis
  3:
    all of: adem, neurological, one_illness, no_other_diagnosis
