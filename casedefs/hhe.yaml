format: 1
title: Hypotonic-hyporesponsive episode
version: 2
citation: Buettcher et al., Vaccine 2007;25:5875-81
logic: partly checked
source: >
  The three signs, the sudden onset, the age limit and the other causes were checked against the Melbourne Vaccine
  Education Centre's reference page on HHE, and the number of levels against a MedDRA-derived summary. Which signs may be
  unknown or absent at levels 2 and 3 was not checked, nor was anything against the paper itself.
notes: >
  Levels 1 to 3 need a known age under 2 years. A seizure, breath-holding, choking, hives or wheeze, a serious infection or
  death rules them out unless the reporter diagnosed HHE. So does vomiting with diarrhoea in a child who was only pale and
  limp. Lethargy or sleepiness alone is not reduced responsiveness; a dazed look is, in a child who is both limp and pale.
  The name of the episode by itself gives level 4; beside one more sign it also stands for the signs that it names.
risk window: 0 to 2
typical onset hours: 0 to 12

terms: >
  hhe, hypotonia, unresponsiveness, unconsciousness, hard_to_rouse, pallor, cyanosis, skin_colour_change, infant_collapse,
  lethargy, staring, apnoea

diagnosis: hhe
diagnosis unless:
  - label: the diagnosis was changed to another
    all of:
      - diagnosis_revised
      - in the text: hhe
      - without: [in one sentence: [diagnosis_revised, hhe]]
related:
  - {label: collapse in an infant, all of: [infant, any of: [infant_collapse, all of: [hypotonia, reduced_response]]]}
mimics:
  - seizure, anaphylaxis, fatal_collapse
  - {label: 2 years or older, age from: 2}
systems:
  - {label: tone, any of: hypotonia}
  - {label: responsiveness, any of: reduced_response}
  - {label: colour, any of: colour_change}

criteria:
  infant:
    label: under 2 years old
    ask: How old was the child?
    age under: 2
  sudden:
    label: sudden onset
    signs together: 4 hours
    assume: aefi found nothing that puts the signs hours apart.
  no_other_cause:
    label: nothing else explains the signs
    none of:
      - label: a seizure
        all of:
          - any of:
              - firmly: seizure
              - postictal_state, tonic_clonic_movements, generalized_jerking, generalized_stiffening
              - all of: [jerking_or_stiffness, without: hypotonia]
          - without: hhe
      - {label: breath-holding or choking, all of: [any of: [breath_holding, choking], without: hhe]}
      - {label: an allergic reaction, all of: [any of: [anaphylaxis, generalized_urticaria, wheezing], without: hhe]}
      - {label: an infection or other illness, all of: [firmly: [serious_infant_illness, meningitis, intussusception], without: hhe]}
      - label: vomiting with diarrhoea, in a child not said to be unresponsive
        all of: [vomiting, diarrhoea, without: [hhe, reduced_response, vacant, infant_collapse]]
      - label: a lasting illness with poor feeding
        all of:
          - any of: [slow_course, other_organ_disease, all of: [poor_feeding, fever]]
          - without: hhe, infant_collapse, unconsciousness, unresponsiveness
      - label: lasting low tone in a disorder of development
        all of: [developmental_disorder, without: [hhe, colour_change, infant_collapse]]
      - {label: a child who stayed responsive, all of: [stayed_responsive, without: [hhe, reduced_response]]}
      - {label: a cardiac arrest or death, all of: [firmly: [fatal_collapse, cardiac_arrest], without: hhe]}
    assume: aefi found no seizure, breath-holding, choking, allergy, serious infection or death that would explain the signs.
  reduced_response:
    label: reduced or no response
    ask: Did the child respond less than usual, or not at all, to voice or touch?
    any of:
      - unresponsiveness, unconsciousness, hard_to_rouse, lost_awareness, dulled_response
      - in the text: fainting  # coders give "Syncope" to any collapse
      - all of: hhe, colour_change
  # Too slight to make a case, but enough for the third sign in a child who is limp and pale.
  vacant:
    label: a dazed or vacant look
    ask: Did the child respond less than usual, or not at all, to voice or touch?
    any of: dazed_look, staring
  colour_change:
    label: pallor or cyanosis
    ask: Did the child turn pale, grey or blue?
    any of: pallor, cyanosis, skin_colour_change
  tone_not_normal:
    label: muscle tone low or unknown
    any of: hypotonia
    assume: aefi found no word that muscle tone was normal.
  colour_not_normal:
    label: skin colour changed or unknown
    # Unknown until either term is denied, and then no.
    all of: pallor, skin_colour_change
    assume: aefi found no word that skin colour was normal.
  response_not_normal:
    label: responsiveness reduced or unknown
    any of: unresponsiveness
    assume: aefi found no word that the child responded normally.

levels:
  1:
    all of:
      - infant, sudden, no_other_cause, hypotonia, colour_change
      - any of: reduced_response, vacant
  2:
    all of:
      - infant, sudden, no_other_cause, reduced_response
      - any of:
          - all of: colour_change, tone_not_normal
          - all of: hypotonia, colour_not_normal
  3:
    all of:
      - infant, sudden, no_other_cause, colour_change
      - any of:
          - reduced_response
          - all of: hypotonia, response_not_normal
