format: 1
title: Anaphylaxis (2023)
version: 2
citation: Gold et al., Vaccine 2023;41:2605-14
logic: unchecked
source: The criteria could not be compared with the paper. Its abstract confirms only the shift from symptoms to signs.
notes: >
  Wheeze, stridor and airway swelling count whoever reported them, though the definition asks for a health
  professional's record. Any cough, sneezing or runny nose is taken as new and persistent. Vomiting and diarrhoea count
  at any age and after any vaccine, though the definition excludes oral vaccines and asks for two episodes in infants.
  Signs are taken to have come within an hour unless the text times them further apart. Narrower than Brighton's
  wording: level 3 by vomiting or diarrhoea needs some sign or treatment of allergy. Better explanations are those of 2007.
risk window: 0 to 2
typical onset hours: 0 to 4

terms: >
  anaphylaxis, generalized_urticaria, angioedema, generalized_erythema, generalized_pruritus, red_itchy_eyes, wheezing,
  stridor, airway_swelling, respiratory_distress, tachypnoea, cyanosis, low_oxygen, grunting, recessions,
  accessory_muscle_use, dry_cough, sneezing, rhinorrhoea, hypotension, uncompensated_shock, unconsciousness, vomiting,
  diarrhoea, raised_tryptase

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

other signs: fever, chills, body_aches, joint_pain, cold_symptoms, skin_swelling, unplaced_angioedema, lip_swelling, tongue_swelling, throat_swelling

# The better explanations, no_other_illness, are those of the 2007 version.
criteria from: anaphylaxis
criteria:
  rapid:
    label: rapid progression
    signs together: 1 hour
    assume: aefi found no times that put the signs more than an hour apart.

  skin_major:
    label: major skin criterion
    ask: Were there hives, swelling of the face or lips, or widespread itchy redness, away from the injection site?
    any of:
      - generalized_urticaria, skin_swelling, lip_swelling
      - all of: [unplaced_angioedema, without: airway_swelling]
      - all of: generalized_erythema, generalized_pruritus
  skin_minor:
    label: minor skin criterion
    ask: Was there widespread redness, or were both eyes red or itchy?
    any of: generalized_erythema, red_itchy_eyes
  respiratory_major:
    label: major respiratory criterion
    ask: Did a health professional record wheeze, stridor, swelling of the tongue or throat, or respiratory distress?
    any of:
      - wheezing, stridor, respiratory_distress
      - all of: [airway_swelling, any of: [tongue_swelling, throat_swelling, without: mouth_swelling]]
      - at least: 2
        of: tachypnoea, cyanosis, low_oxygen, grunting, recessions, accessory_muscle_use
  respiratory_minor:
    label: minor respiratory criterion
    ask: Was there a new, persistent cough, sneezing or a runny nose?
    any of: dry_cough, sneezing, rhinorrhoea
  cardiovascular_major:
    label: major cardiovascular criterion
    ask: Was a low blood pressure measured, or was there loss of consciousness other than a brief faint?
    any of:
      - hypotension, uncompensated_shock
      - all of: [unconsciousness, without: [vasovagal_reaction, seizure]]
  gastrointestinal_major:
    label: major gastrointestinal criterion
    ask: Was there new vomiting or diarrhoea?
    any of: vomiting, diarrhoea
  not_stomach_upset:
    label: no stomach upset that explains the signs
    assume: aefi found no vomiting or diarrhoea that stands with only a cough or a flush.
    none of:
      - label: a stomach upset with a cough or a flush
        all of:
          - gastrointestinal_major
          - without: >
              respiratory_major, cardiovascular_major, raised_tryptase, judged_allergic, allergic_reaction, antihistamine,
              generalized_pruritus, red_itchy_eyes, sneezing, throat_closure

levels:
  1:
    all of:
      - rapid, no_other_illness, skin_major
      - any of: respiratory_major, cardiovascular_major, gastrointestinal_major, raised_tryptase
  2:
    all of:
      - rapid, no_other_illness
      - at least: 2
        of: respiratory_major, cardiovascular_major, gastrointestinal_major, raised_tryptase
  3:
    all of:
      - rapid, no_other_illness, not_stomach_upset
      - any of:
          - all of: [respiratory_major, skin_minor]
          - all of:
              - any of: cardiovascular_major, gastrointestinal_major, raised_tryptase
              - any of: skin_minor, respiratory_minor
