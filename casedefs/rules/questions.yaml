# What `aefi follow-up` writes to reporters. docs/follow-up.md says what each key means.
#
# A definition's own `ask` lines are for analysts. These are for a nurse or a parent, and name no diagnosis. Each term
# belongs to one question, so nothing is asked twice. A built-in definition is never asked about a term that is not here.

most questions: 6

letter:
  opening: >
    Thank you for your report. A few more details would help us to understand what happened. We ask such questions about
    many reports: they do not mean that the patient has any particular illness, or that a vaccine caused it.
  instructions: >
    Please correct anything above that is wrong, answer what you can, and tick all the boxes that apply. The questions are
    about the illness in the report. "Not known" is a useful answer, and no new test is needed.
  closing: Please return this page to the office that sent it. If the patient is unwell now, seek medical care.
  closing after a death: We are sorry to write at such a time. Please return this page to the office that sent it.
  one box: Did the patient have {}?
  yes or no: Yes, No, Not known
  last boxes: None of these, Not known
  test: Did the patient have {}? If so, when, and with what result?
  named test: Could you send a copy of any results from {}?

# In phrases, DATE stands for a date in figures, CODE for a word with a digit, and ... for a few words of one sentence.
facts in the text:
  lot: (lot|lots|batch) (number|numbers|no|num|nr|) (was|is|reported as|) CODE
  vaccination_date: >
    (vaccine|vaccines|vaccinated|vaccination|vax|dose|shot|immunisation|immunization|administered) ... (on|date) DATE,
    (vaccine|vaccinated|vaccination|vax|dose|shot|given|received|administered) DATE,
    DATE ... (received|was given|was administered|got) ... (vaccine|dose|shot|vaccination), DATE (was|) vaccinated
  dose: (received|receiving|after|following) (the|his|her|my|their|) (first|second|third|1st|2nd|3rd) (covid|covid-19|) (dose|vaccine|vaccination|shot)
  onset: >
    (during|in|within) (the|) (15|30) (minute|minutes|min) (of|) (wait|waiting|observation),
    (day|days) (prior|earlier|before) (he|she|i|patient|pt) (had|) received ... (vaccine|dose|shot),
    (minutes|min|mins|hour|hours|hrs|day|days|week|weeks) (after|post) (the|his|her|my|) (first|second|1st|2nd|) (vaccine|vaccination|vax|dose|shot)
  # Of the patient or of the whole illness. One symptom that passed is no outcome.
  outcome: >
    (outcome|outcomes) ... (recovered|recovering|resolved|resolving|ongoing), (fully|completely) recovered, full recovery,
    (patient|pt|he|she|i) (has|have|had|was|is|) (not|) (recovered|recovering),
    (symptoms|sx) (have|had|) (all|fully|completely|self|) resolved, (is|now|currently) (doing|) (well|fine),
    (back|returned) (to|at) (his|her|my|) (baseline|normal self|usual self)

# In the form's vaccine or lot, these say that it is not known.
not a name: unknown, no brand name, not specified, no (batch|lot) number, not (known|available|provided)

# With one of these, no question of the kind `test` is asked.
no tests: no (tests|testing) (were|was|) (done|performed|provided|run|ordered), did not (do|run|order) any (tests|testing)

# Makers end many reports so. The cover list says it, since a letter may be wasted.
no reply expected: >
  no follow up attempts (are|) possible, follow up attempts (are|) not possible, (refused|declined|denied) ... follow up,
  no contact (details|information), from a non contactable

# A baby cannot tell of the first, and only a baby shows the second.
babies:
  under years: 2
  never asked: >
    nausea, headache, chest_pain, palpitations, dizziness, throat_closure, sensory_change, prickle_sensation,
    widespread_tingling, photophobia, confusion, difficulty_walking, slurred_speech, fatigue
  alone asked: bulging_fontanelle, grunting

# The facts are onset, vaccine, vaccination_date, dose, lot, age, sex and outcome. Reports that lack nothing else are
# ordered by these questions, the first foremost.
completing:
  onset:
    ask: When did the first symptom begin? Please give the date, or how many minutes, hours or days after the vaccination.
    about: onset
  outcome:
    ask: How is the patient now?
    about: outcome
    only if: alive
    choices: Fully recovered, Getting better, Not better, Left with lasting problems, Not known
  details:
    ask: Please give {}.
    parts:
      the patient's age at vaccination: age
      the patient's sex: sex
      the name and maker of the vaccine: vaccine
      the date of vaccination: vaccination_date
      the dose number (first, second or later): dose
      the lot (batch) number from the vaccination record: lot

# Where several would serve equally well, the first is asked first.
questions:
  # What anyone at the bedside could see.
  skin:
    ask: Were there any of these changes in the skin or eyes, away from where the vaccine was given?
    if one: Did the patient have {}, away from where the vaccine was given?
    answered by: no (skin|cutaneous) (signs|symptoms|changes|involvement|findings)
    boxes:
      Hives (raised, itchy welts): generalized_urticaria
      Widespread redness: generalized_erythema
      A rash: skin_rash
      Itching all over: generalized_pruritus
      A swollen face or eyelids: skin_swelling, face_swelling
      Swollen lips: lip_swelling
      Red eyes: red_itchy_eyes, conjunctival_injection
      Red or cracked lips: mouth_changes
      Red or puffy hands or feet: extremity_changes
  chest:
    ask: Did the patient have either of these?
    boxes:
      Pain or pressure in the chest: chest_pain, pleuritic_pain
      A pounding or uneven heartbeat: palpitations
  breathing:
    ask: Were there any of these problems with the breathing or throat?
    answered by: breathing normally, no (respiratory|breathing|airway) (signs|symptoms|problems|issues|involvement)
    boxes:
      Wheezing: wheezing
      A harsh noise on breathing in: stridor
      A swollen tongue or throat: airway_swelling, tongue_swelling, throat_swelling
      Fast breathing: tachypnoea
      Pulling in of the chest or neck with each breath: recessions, accessory_muscle_use
      Grunting: grunting
      Shortness of breath: difficulty_breathing
      A tight throat: throat_closure
      A hoarse voice: hoarse_voice
      A cough: dry_cough
      Sneezing or a runny nose: sneezing, rhinorrhoea
  blood pressure:
    ask: Were the blood pressure and pulse measured? If so, what was the lowest pressure, and the fastest pulse?
    about: hypotension, uncompensated_shock
    may also show: tachycardia, reduced_pulse_volume
    named by: blood pressure, bp, b/p
    if named: Could you send all the readings of blood pressure and pulse, with their times?
  stomach:
    ask: Were there any of these problems with the stomach or bowels?
    answered by: no (gi|gastrointestinal|stomach) (signs|symptoms|problems|upset|involvement)
    boxes:
      Vomiting: vomiting
      Green vomit: bilious_vomiting
      Diarrhoea: diarrhoea
      Nausea (feeling sick): nausea
      Belly pain: abdominal_pain, drawing_up_legs
      A swollen belly: abdominal_distension
  stool:
    ask: Was there blood in the stool, or did it look like red jelly?
    about: blood_per_rectum, currant_jelly_stool
    choices: Yes, No, Not known
    replaced by: bleeding
  awareness:
    ask: At the worst point, did any of these describe the patient? If so, for how long, and who saw it?
    if one: At the worst point, was the patient {}? If so, for how long, and who saw it?
    boxes:
      Unconscious: unconsciousness, fainting
      Less responsive than usual to voice or touch: unresponsiveness, lost_awareness, dulled_response
      Hard to wake: hard_to_rouse, coma
      Confused: confusion, encephalopathy
      Unusually drowsy: lethargy
    told by: stayed_responsive
    answered by: >
      (remained|stayed) (fully|) (conscious|alert|responsive),
      (conscious|alert|responsive) (throughout|for the duration|the whole time|the entire time)
  movements:
    ask: Please describe any jerking, stiffening or shaking. Was it of the whole body, of both sides, or of one part only?
    about: generalized_seizure, generalized_jerking, generalized_stiffening, tonic_clonic_movements
    may also show: generalized_shaking
    told by: one_sided_movements, focal_seizure
  tone:
    ask: Did the patient go limp or floppy?
    about: hypotonia, loss_of_tone
    choices: Yes, No, Not known
  colour:
    ask: Did the patient's colour change?
    if one: Did the patient turn {}?
    boxes:
      Pale or grey: pallor, skin_colour_change
      Blue: cyanosis
  fever:
    ask: Was there a fever? If so, what was the highest temperature, and on how many days in a row?
    about: fever, fever_from_38
  length of fever:
    ask: Was there a fever? If so, on how many days in a row?
    named by: fever, fevers, febrile, pyrexia
    if named: On how many days in a row was there a fever?
    about: fever_for_three_days, fever_for_five_days
    replaced by: fever
  weakness:
    ask: Which arms or legs were weak, if any? Were they floppy or stiff?
    about: bilateral_limb_weakness, limb_weakness, unilateral_limb_weakness, hemiparesis, paralysis_below_a_level
    may also show: focal_neurological_sign
  nerves:
    ask: Were there any of these problems with feeling, movement or speech?
    boxes:
      Numbness or tingling: sensory_change, prickle_sensation, sensory_level
      Unsteadiness or trouble walking: ataxia, difficulty_walking
      Trouble moving the eyes: ophthalmoparesis
      Slurred speech: slurred_speech
      Loss of bladder or bowel control: bladder_or_bowel_dysfunction
  forehead:
    ask: On the weak side of the face, could the patient wrinkle the forehead and raise the eyebrow?
    about: forehead_weakness, peripheral_facial_palsy
    choices: Yes, No, Not known
  head:
    ask: Were there any of these problems with the head or neck?
    boxes:
      A headache: headache
      A stiff neck: stiff_neck
      Swollen glands in the neck: cervical_lymphadenopathy
      Pain from bright light: photophobia
      A bulging soft spot on the head: bulging_fontanelle
  limb:
    ask: Was an arm or a leg painful or swollen, away from where the vaccine was given? If so, where?
    about: limb_pain_or_swelling, calf_pain_or_swelling
  bleeding:
    ask: Did the patient have any of these, without an injury?
    if one: Did the patient have {}, without an injury?
    boxes:
      Tiny red or purple spots on the skin: petechiae, purpura
      Bruises: bruising
      Bleeding from the nose or gums: nosebleed, mouth_bleeding
      Any other bleeding: other_bleeding, haematuria, gut_bleeding, vaginal_bleeding
  general:
    ask: Did the patient have any of these general symptoms?
    boxes:
      Unusual tiredness: fatigue
      Dizziness: dizziness
      Swollen ankles: dependent_oedema

  # What a discharge letter would say.
  reflexes:
    ask: Did a doctor test the reflexes, by tapping the knees or ankles? If so, were they normal, weak or absent?
    about: reduced_reflexes, brisk_reflexes
    named by: reflex, reflexes, dtr, dtrs
    if named: Could you send a copy of the doctor's notes on the reflexes?
  troponin:
    test: a blood test for troponin (a heart enzyme)
    about: raised_troponin
    may also show: raised_cardiac_enzymes
    named by: troponin, troponins, trop, trops, tni, (cardiac|heart) enzymes
  platelets:
    ask: Were the platelets counted in a blood test? If so, what was the lowest count, and on what date?
    about: low_platelet_count
    may also show: low_platelet_result
    named by: platelet, platelets, plt, plts, thrombocytopenia, itp
    if named: Could you send a copy of the blood counts, with the lowest platelet count and its date?
  heart ultrasound:
    test: an ultrasound scan of the heart (echocardiogram)
    about: ventricular_dysfunction, ventricular_dilation, ventricular_thickening, myocarditis_on_echo, pericardial_effusion
    may also show: coronary_changes
    told by: normal_echo
    named by: echo, echos, echocardiogram, echocardiograms, echocardiography, tte, heart (scan|ultrasound), ejection fraction, lvef
  heart tracing:
    test: a heart tracing (ECG or EKG)
    about: >
      abnormal_ecg, st_or_t_wave_change, st_elevation, widespread_st_elevation, avr_st_depression, pr_depression,
      myocarditis_ecg, pericarditis_ecg
    may also show: arrhythmia, conduction_abnormality
    named by: ecg, ekg, ecgs, ekgs, electrocardiogram
  heart MRI:
    test: an MRI scan of the heart
    about: myocarditis_on_mri, abnormal_cardiac_mri
    named by: (cardiac|heart) (mri|mr|magnetic resonance), cmr, cmri, mri (of|) (the|my|his|her|) heart, mri cardiac
  spinal fluid:
    ask: Was spinal fluid taken from the back (a lumbar puncture or spinal tap)? If so, please give {}.
    parts:
      its white cell count: csf_pleocytosis, csf_cells_under_50, csf_cells_from_50
      its protein level: raised_csf_protein
      the result of its Gram stain: positive_gram_stain
      the result of its culture: positive_csf_culture
      whether antibiotics were given before it was taken: antibiotics_before_tap
    named by: lumbar puncture, spinal tap, lp, csf, (spinal|cerebrospinal) fluid
    if named: If spinal fluid was tested, could you send a copy of the full result, or give {}?
  nerve tests:
    test: electrical tests of the nerves (nerve conduction or EMG)
    about: abnormal_nerve_conduction, sensory_nerve_conduction
    named by: emg, ncs, ncv, nerve conduction, electromyogram, electromyography
  scan:
    test: a scan (ultrasound, CT, MRI or angiogram)
    about: clot_on_imaging, infarct_on_imaging, occluded_artery
    may also show: >
      vessel_scan, ultrasound_scan, ct_scan, lung_scan, suggestive_imaging, deep_vein_thrombosis, pulmonary_embolism,
      other_thrombosis, ischaemic_stroke
    named by: ultrasound, doppler, duplex, sonogram, ct, cta, cat scan, mri, mra, mrv, angiogram, angiography, scan
  head scan:
    test: a scan of the head (CT or MRI)
    about: abnormal_brain_imaging, white_matter_lesions, brain_lesion, abnormal_ct_or_mri
    replaced by: scan
    named by: mri, ct, cat scan, magnetic resonance
  spine scan:
    test: an MRI scan of the spine
    about: abnormal_cord_imaging
    named by: mri, magnetic resonance
  brain waves:
    test: a recording of the brain's activity (EEG)
    about: abnormal_eeg
    named by: eeg, electroencephalogram
  bowel procedure:
    ask: Did the patient have an enema (air or dye into the bowel) or an operation? If so, what was found and done?
    about: invagination_on_enema, surgical_reduction, reduction
    told by: spontaneous_reduction, normal_bowel_at_surgery
    named by: enema, barium, surgery, surgical, surgically, operation, operated, laparotomy, repair, repaired
    if named: Could you send a copy of the doctor's account of any enema or operation?
  belly scan:
    test: an ultrasound scan or X-ray of the belly
    about: invagination_on_imaging, abnormal_gas_pattern
    may also show: fluid_levels, dilated_bowel_loops
    named by: ultrasound, sonogram, x ray, xray, kub
  inflammation:
    test: a blood test for inflammation (CRP or ESR)
    about: raised_inflammatory_markers, raised_crp, raised_esr
    named by: crp, esr, c reactive protein, (sed|sedimentation) rate, inflammatory markers
  d-dimer:
    test: a blood test for D-dimer
    about: raised_d_dimer
    named by: d dimer, ddimer
  tryptase:
    test: a blood test for tryptase
    about: raised_tryptase
    named by: tryptase
  blood film:
    test: a blood sample looked at under a microscope (a smear or film)
    about: low_platelets_on_smear
    named by: (blood|peripheral) (smear|film)
  blood tests:
    test: blood tests
    about: abnormal_blood_tests
    named by: blood (test|tests|work|panel|count), bloodwork, labs, lab work, cbc
  covid:
    ask: In the 12 weeks before the illness, did the patient have COVID-19, a positive test, or close contact with a case?
    about: sars_cov_2_exposure
    choices: Yes, No, Not known
  three months on:
    ask: Has the patient been seen three months or more after the worst point? If so, had any symptom come back?
    about: relapse_free_follow_up
    told by: relapse
    only if: alive
  autopsy:
    ask: Was there an examination after death (an autopsy)? If so, could you send a copy of its findings?
    about: >
      myocarditis_on_histology, pericarditis_on_histology, encephalitis_on_histology, myelitis_on_histology,
      demyelination_on_histology, invagination_at_autopsy
    may also show: autopsy_done
    only if: died
    answered by: no autopsy (was|) (done|performed), autopsy (was|) not (done|performed)
    named by: autopsy, post mortem, postmortem
    if named: If findings of an examination after death (an autopsy) are now available, could you send a copy?
