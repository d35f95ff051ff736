format: 1
title: Anaphylaxis (2007)
version: 2
citation: Rüggeberg et al., Vaccine 2007;25:5675-84
logic: checked
source: >
  Criteria and logic were checked against reprinted tables (McNeil et al., J Allergy Clin Immunol 2016, table III), not
  against the paper itself.
notes: >
  Wider than Brighton's wording, since narratives rarely qualify a sign: any cough stands for persistent dry cough, any
  weak pulse for reduced central pulse volume, and wheeze is taken as bilateral. Named shock and named respiratory
  distress are major criteria. At level 2, the minor criterion beside a cardiovascular or respiratory major must come
  from the skin, the gut or the laboratory. Tingling counts only when it is widespread. Swollen lips serve the skin or
  the airway, never both, and swelling of the face and mouth alone is one system. A faint, a seizure, panic, a feverish
  reaction or another illness bars levels 1 to 3, stated or by its picture, unless anaphylaxis was diagnosed or epinephrine
  given for allergic signs. So does a mild picture that began after the day of vaccination and whose signs are not told together.
risk window: 0 to 2
typical onset hours: 0 to 4

# The 33 terms of Botsis et al. They make the cosine.
terms: >
  anaphylaxis, generalized_urticaria, injection_site_urticaria, generalized_erythema, angioedema, generalized_pruritus,
  skin_rash, prickle_sensation, red_itchy_eyes, hypotension, uncompensated_shock, tachycardia, reduced_pulse_volume,
  decreased_consciousness, wheezing, stridor, upper_airway_swelling, respiratory_distress, tachypnoea,
  accessory_muscle_use, recessions, cyanosis, grunting, dry_cough, hoarse_voice, difficulty_breathing, throat_closure,
  sneezing, rhinorrhoea, diarrhoea, abdominal_pain, nausea, vomiting

diagnosis: anaphylaxis
diagnosis unless:
  - label: the diagnosis was changed to another
    all of:
      - diagnosis_revised
      - in the text: anaphylaxis
      - without: [in one sentence: [diagnosis_revised, anaphylaxis]]
related: allergic_reaction
treatment: epinephrine
other treatment: corticosteroids, resuscitation
serious: hospital_care
mimics: vasovagal_reaction, anxiety, other_illness, fever
# Stomach symptoms, a cough or a rash alone are too common after vaccination to raise a report in the triage order.
systems:
  - {label: skin, any of: [generalized_urticaria, angioedema, generalized_erythema]}
  - {label: throat, any of: [throat_closure, airway_swelling, stridor, hoarse_voice]}
  - {label: breathing, any of: [wheezing, difficulty_breathing, respiratory_distress, cyanosis, recessions, low_oxygen]}
  - {label: circulation, any of: [hypotension, uncompensated_shock, tachycardia, reduced_pulse_volume, slow_capillary_refill]}

other signs: fever, chills, body_aches, joint_pain, cold_symptoms, skin_swelling, unplaced_angioedema, lip_swelling, widespread_tingling

lends criteria: yes  # so the names below must stay
criteria:
  rapid:
    label: sudden onset and rapid progression
    signs together: 4 hours
    assume: aefi found no times that put the signs more than 4 hours apart.

  # What speaks for an allergy, and so outweighs a weak alternative.
  allergic_skin:
    any of:
      - generalized_urticaria, skin_angioedema, lip_swelling
      - all of: generalized_pruritus, skin_rash
  allergic_signs:
    any of: allergic_skin, airway_swelling, wheezing, stridor
  judged_allergic:
    any of:
      - anaphylaxis
      - all of: [epinephrine, any of: [allergic_signs, generalized_pruritus, skin_rash, throat_closure, allergic_reaction]]
      - all of: [skin_and_airway, onset days: 0 to 0, any of: [allergic_reaction, antihistamine], without: slow_course]
  skin_and_airway:
    all of:
      - in the text: generalized_urticaria, skin_angioedema, lip_swelling, generalized_erythema, generalized_pruritus
      - any of:
          - in the text: wheezing, stridor, airway_swelling, throat_closure, difficulty_breathing, hoarse_voice, hypotension
          - all of: generalized_urticaria, lip_swelling
  began_later:
    onset from day: 1
  plain_allergy:
    all of: [skin_and_airway, allergic_skin, onset days: 0 to 0]
  hives_and_swollen_airway:
    all of: [in the text: generalized_urticaria, in the text: airway_swelling]

  no_other_illness:
    label: no better explanation
    assume: aefi found no faint, seizure, panic, feverish reaction or other illness that would explain the signs.
    none of:
      - label: a faint
        all of:
          - any of: vasovagal_reaction, near_faint, unconsciousness, slow_pulse, care_for_a_faint, pallor, sweating, dizziness
          - any of: hypotension, uncompensated_shock, decreased_consciousness, near_faint, vasovagal_reaction
          - without: allergic_signs, judged_allergic
      - label: an injury in a faint
        all of:
          - injury
          - any of: vasovagal_reaction, unconsciousness
          - without: generalized_urticaria, wheezing, stridor, throat_closure, judged_allergic
      - label: a seizure, or an infant's collapse
        all of:
          - any of: seizure, hhe, infant_collapse, hypotonia, apnoea, breath_holding
          - without: allergic_skin, judged_allergic
      - label: panic or overbreathing
        all of:
          - anxiety
          - without: allergic_signs, judged_allergic
      - label: a cold, or a feverish or flu-like reaction
        all of:
          - any of:
              - fever
              - all of: chills, body_aches
              - all of: [began_later, any of: [chills, body_aches, cold_symptoms]]
          - without: judged_allergic, plain_allergy
      - label: an infection or another illness
        all of:
          - any of: other_illness, other_organ_disease, guillain_barre_syndrome, myocarditis, pericarditis
          - without: judged_allergic
      - label: sepsis, an infarction, an embolism or a bleed
        all of:
          - firmly: bloodstream_infection, coronary_thrombosis, pulmonary_embolism, stroke, intracranial_bleeding, gut_bleeding, other_cause_of_shock
          - without: judged_allergic, allergic_skin, airway_swelling
      - label: serum sickness or another disease of the skin
        all of:
          - any of: [other_skin_disease, all of: [joint_pain, any of: [allergic_skin, skin_rash]]]
          - without: judged_allergic, plain_allergy, hives_and_swollen_airway
      - label: a collapse with no sign of allergy
        all of:
          - any of: [fatal_collapse, cardiac_arrest, postictal_state, began_later]
          - without: allergic_signs, judged_allergic, generalized_erythema, generalized_pruritus, raised_tryptase
      - label: a mild or drawn-out illness that began on a later day
        all of:
          - began_later
          - any of:
              - slow_course
              - without: [skin_and_airway, in one sentence: [any of: [generalized_urticaria, face_swelling, lip_swelling], any of: [dry_cough, sneezing, rhinorrhoea, nausea, vomiting, diarrhoea]]]
          - without: judged_allergic, hives_and_swollen_airway
      - label: swollen hands or feet with no other sign of allergy
        all of:
          - in the text: skin_swelling
          - without: >
              face_swelling, lip_swelling, airway_swelling, generalized_urticaria, generalized_erythema, generalized_pruritus, skin_rash,
              wheezing, stridor, throat_closure, hypotension, allergic_reaction, judged_allergic
      - label: asthma, or a drop in pressure that is only coded, with a stomach upset
        all of:
          - gastrointestinal_minor
          - any of: [asthma_attack, all of: [hypotension, without: [in the text: hypotension, respiratory_major]]]
          - without: skin_major, skin_minor, skin_rash, airway_swelling, throat_closure, allergic_reaction, judged_allergic
      - label: swelling of the face and mouth alone
        all of:
          - any of:
              - all of: [skin_swelling, any of: [lip_swelling, mouth_swelling], without: tongue_swelling]
              - all of: [lip_swelling, airway_swelling, without: skin_swelling]
          - without: >
              generalized_urticaria, generalized_erythema, generalized_pruritus, skin_rash, throat_swelling, wheezing, stridor,
              respiratory_distress, respiratory_minor, cardiovascular_major, cardiovascular_minor, gastrointestinal_minor,
              skin_minor, raised_tryptase, judged_allergic
      - label: multisystem inflammatory syndrome
        all of: [multisystem_inflammatory_syndrome, without: anaphylaxis]

  # Swollen lips are a major criterion of the skin and of the airway. The levels let them serve only one.
  skin_major:
    label: major skin criterion
    ask: Were there hives, widespread redness, swelling of the face, or an itchy rash, away from the injection site?
    any of:
      - generalized_urticaria, generalized_erythema, skin_swelling
      - all of: [unplaced_angioedema, without: [lip_swelling, airway_swelling]]
      - all of: generalized_pruritus, skin_rash
      - lip_swelling
  skin_minor:
    label: minor skin criterion
    ask: Was there itching or prickling all over, hives at the injection site, or red, itchy eyes?
    any of: generalized_pruritus, widespread_tingling, injection_site_urticaria, red_itchy_eyes
  cardiovascular_major:
    label: major cardiovascular criterion
    ask: Was a low blood pressure measured, or were there signs of shock?
    any of:
      - hypotension, uncompensated_shock
      - at least: 3
        of: tachycardia, slow_capillary_refill, reduced_pulse_volume, decreased_consciousness
  cardiovascular_minor:
    label: minor cardiovascular criterion
    ask: Were there two of a fast pulse, capillary refill over 3 seconds, and reduced consciousness?
    at least: 2
    of: tachycardia, slow_capillary_refill, decreased_consciousness
  respiratory_major:
    label: major respiratory criterion
    ask: Was there wheeze, stridor, swelling of the tongue or throat, or respiratory distress?
    any of:
      - wheezing, stridor, airway_swelling, respiratory_distress
      - at least: 2
        of: tachypnoea, accessory_muscle_use, recessions, cyanosis, grunting
      - lip_swelling
  respiratory_minor:
    label: minor respiratory criterion
    ask: Was there a dry cough, hoarseness, hard breathing, a closing throat, sneezing or a runny nose?
    any of: dry_cough, hoarse_voice, difficulty_breathing, throat_closure, sneezing, rhinorrhoea
  gastrointestinal_minor:
    label: minor gastrointestinal criterion
    ask: Was there diarrhoea, abdominal pain, nausea or vomiting?
    any of: diarrhoea, abdominal_pain, nausea, vomiting

levels:
  1:
    all of:
      - rapid, no_other_illness
      - separate findings: yes
        all of: [skin_major, any of: [cardiovascular_major, respiratory_major]]
  2:
    all of:
      - rapid, no_other_illness
      - any of:
          - all of: cardiovascular_major, respiratory_major
          - all of:
              - any of: cardiovascular_major, respiratory_major
              - any of: skin_minor, gastrointestinal_minor, raised_tryptase
          - all of:
              - skin_major
              - any of: respiratory_minor, cardiovascular_minor
  3:
    all of:
      - rapid, no_other_illness
      - any of: respiratory_minor, cardiovascular_minor
      - at least: 3
        of: respiratory_minor, cardiovascular_minor, skin_minor, gastrointestinal_minor, raised_tryptase
