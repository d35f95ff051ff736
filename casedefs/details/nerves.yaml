# The details of a series of an illness of the nerves or the brain, of seizures, or of an infant's collapse.

details:
  csf_protein_mg_dl:
    label: Highest spinal fluid protein (mg/dL)
    highest: spinal_protein
    unit: mg/dL
  csf_protein:
    label: Spinal fluid protein
    first of:
      - raised: raised_csf_protein
      - normal: {denied: raised_csf_protein}
      - done, no result: &tapped {found: spinal_fluid, unless: [only_planned, refused, not_needed]}
  csf_white_cells:
    label: Highest white cell count in spinal fluid (per µL)
    highest: spinal_cells
    unit: /uL

  nerve_conduction:
    label: Nerve conduction or EMG
    first of:
      - abnormal:
          - abnormal_nerve_conduction
          - {found: nerve_study, beside: called_abnormal}
          - {found: nerve_damage_shown, beside: result_of_nerve_study}
      - normal: [{denied: abnormal_nerve_conduction}, {named: nerve_study, beside: [called_normal, all_normal, normal_too]}]
      - done, no result: {found: nerve_study, unless: [only_planned, still_to_come, not_needed]}
  eeg:
    label: EEG
    first of:
      - abnormal: [abnormal_eeg, {found: eeg, beside: called_abnormal}]
      - normal: [{denied: abnormal_eeg}, {named: eeg, beside: [called_normal, all_normal, normal_too]}, coded_normal_eeg]
      - done, no result: {found: eeg, unless: [only_planned, still_to_come, not_needed]}
  mri:
    label: MRI of brain or spine
    first of:
      - abnormal:
          - {found: [abnormal_mri, myelitis_on_mri]}
          - {found: mri, beside: called_abnormal}
          - {found: [abnormal_brain_imaging, abnormal_cord_imaging, brain_lesion, infarct_on_imaging, central_demyelination], beside: result_of_mri}
          - coded_abnormal_mri
      - normal:
          - clear_mri
          - {named: mri, beside: [called_normal, all_normal, normal_too]}
          - {denied: [abnormal_mri, abnormal_brain_imaging, abnormal_cord_imaging], beside: result_of_mri}
      - done, no result: {found: mri, unless: [only_planned, still_to_come, not_needed]}

  ganglioside_antibody:
    label: Antibodies to gangliosides
    whether: ganglioside_antibody

  plasma_exchange:
    whether: plasma_exchange
    unless: only_planned
    no beside: refused, not_needed
  antiviral:
    label: Antiviral given
    whether: herpes_antiviral
    unless: only_planned
    no beside: refused, not_needed
  anticonvulsant:
    label: Anticonvulsant given
    whether: anticonvulsant
    unless: only_planned
    no beside: refused, not_needed

  # An infection that the text sets before the illness, or that the form gives as an illness at vaccination.
  preceding_infection:
    first of:
      - "yes":
          - {stated: infection, beside: shortly_before}
          - {stated: infection, in: current_illness}
      - "no":
          - {denied: [infection, any_illness], beside: shortly_before}
          - {never: [infection, any_illness], beside: shortly_before}

  side_of_face:
    first of:
      - both: {found: facial_palsy, beside: {led by: "bilateral, bilat", followed by: "bilaterally, on both sides", words between: 1}}
      - left: {found: facial_palsy, beside: on_the_left}
      - right: {found: facial_palsy, beside: on_the_right}
      - left: {found: left_face}
      - right: {found: right_face}

  seizure_kind:
    label: Kind of seizure
    each of:
      generalised: generalized_seizure, tonic_clonic_movements, generalized_jerking, generalized_stiffening
      focal or absence: focal_seizure, one_sided_movements
      status epilepticus: status_epilepticus
  earlier_seizures:
    first of:
      - "yes":
          - {earlier: [seizure, epilepsy], unless: not_known}
          - {stated: [seizure, epilepsy], in: [history, earlier_reactions]}
      - "no":
          - {never: [seizure, epilepsy], unless: of_relatives}
          - {denied: [seizure, epilepsy], in: history}
          - first_seizure

  collapse_signs:
    label: Signs of the collapse
    each of:
      limp: hypotonia
      less responsive: unresponsiveness, unconsciousness, hard_to_rouse, dulled_response, lost_awareness, hyporesponsive
      pale: pallor
      blue: cyanosis

surroundings:
  on_the_left:
    led by: left, left (side|sided)
    followed by: on (my|) left (side|)
    words between: 2
    ended by: &no_face ;, arm, deltoid, leg, ear, eye, with, developed, then, after, away
  on_the_right:
    led by: right, right (side|sided)
    followed by: on (my|) right (side|)
    words between: 2
    ended by: *no_face
  not_known:
    led by: unaware, unknown, unsure, not (aware|known|sure)
    words between: 5
  result_of_nerve_study:
    led by: emg, emgs, ncs, ncv, electromyogram, electromyography, nerve conduction
    words between: 5
    ended by: mri, ct, lp, csf, spinal tap, lumbar puncture, for, to, ;
  shortly_before:
    led by: recent, recently, preceding, preceded by, antecedent, prior, previous, following a, after a, recovering from, (week|weeks|wk|wks|days) (prior|before|earlier)
    followed by: (day|days|week|weeks|wk|wks|month) (prior|before|earlier|ago|previously), (prior to|before|preceding) (onset|symptoms|weakness|sx|developing|gbs), in (preceding|preceeding|previous|past)
    words between: 4
    ended by: developed, then, ;

terms:
  nerve_damage_shown:
    phrases: >
      neuropathy, polyneuropathy, polyradiculopathy, polyradiculoneuropathy, demyelinating, demyelination, denervation, slowing, nerve damage,
      (confirmed|confirming|confirms) (dx|diagnosis|it|gbs|guillain), (pos for|positive for|consistent with|c / w|compatible with) (gbs|guillain|aidp)
  infection:
    phrases: >
      uri, urti, (respiratory|resp|viral|sinus|ear|gi|gastrointestinal|diarrheal|stomach|throat|chest|covid|covid 19) (tract|) (infection|infections|illness|syndrome|virus|bug),
      gastroenteritis, diarrhea, diarrhoea, campylobacter, bronchitis, sinusitis, pharyngitis, pneumonia, strep throat, (a|head|chest|recent) cold, cold symptoms,
      flu like (illness|symptoms|sx), mononucleosis, mycoplasma, otitis
  any_illness:
    phrases: illness, illnesses, infection, infections
  hyporesponsive:
    phrases: hyporesponsive, hyporesponsiveness, hypo responsive
  epilepsy:
    phrases: epilepsy, (seizure|sz) disorder
  first_seizure:
    phrases: (first|1st) (ever|time|lifetime|known|) (seizure|sz), never had a (seizure|sz), new onset (of|) (seizure|seizures|sz)
  left_face:
    phrases: >
      (left|l|lt) (side|sided|) (of|) (my|) (face|facial|bells|mouth), (palsy|droop|drooping|paralysis) (on|of|to|affecting|) (my|) (left|l|lt) (side|face)
  right_face:
    phrases: >
      (right|r|rt) (side|sided|) (of|) (my|) (face|facial|bells|mouth), (palsy|droop|drooping|paralysis) (on|of|to|affecting|) (my|) (right|r|rt) (side|face)
  coded_normal_eeg: {coded: Electroencephalogram normal}
  coded_abnormal_mri: {coded: (Nuclear|) magnetic resonance imaging (brain|head|spinal|spinal cord|) abnormal}
