format: 1
title: Generalized convulsive seizure
version: 2
citation: Bonhoeffer et al., Vaccine 2004;22:557-62
logic: checked
source: >
  The three levels and the footnote on atonic seizures were checked against the Adverse Event Reporting Ontology, which
  quotes them. Nothing was checked against the paper itself or the companion guide of 2026.
notes: >
  Both unconsciousness and movements must be told, so "grand mal seizure" alone is level 4, as are focal seizures, epilepsy
  and seizure-like episodes. Wider than Brighton's wording: unresponsiveness stands for unconsciousness; jerking, twitching
  or stiffening with no named site is taken as generalized, unless the report tells of one side; and an episode that is
  described is taken to have been seen, unless the patient was found in it. Myoclonus is level 3, and so is shaking unless a seizure was firmly named. Narrower,
  since a faint with a few jerks reads much like a seizure: beside signs of a faint, the report must call it a seizure or
  tell of a postictal state. The risk window spans inactivated vaccines (days 0 to 1) and measles vaccines (5 to 12).
risk window: 0 to 12

terms: >
  seizure, seizure_like_episode, generalized_seizure, status_epilepticus, tonic_clonic_movements, generalized_jerking,
  generalized_stiffening, generalized_shaking, jerking_or_stiffening, unconsciousness, unresponsiveness, eye_rolling,
  staring, frothing, tongue_biting, ictal_incontinence, postictal_state, cyanosis

diagnosis: seizure, seizure_like_episode, postictal_state
related: tonic_clonic_movements, postictal_state
treatment: anticonvulsant
mimics: vasovagal_reaction, non_epileptic_event, hhe
systems:
  - {label: movements, any of: [convulsive_movements, other_movements]}
  - {label: consciousness, any of: unconscious}
  - {label: eye or mouth signs, any of: [eye_rolling, staring, frothing, tongue_biting]}
  - {label: postictal, any of: postictal_state}

criteria:
  one_episode:
    label: unconsciousness and movements in one episode
    signs together: yes
    assume: aefi found nothing that puts the signs on different days.
  unconscious:
    label: loss of consciousness
    ask: Did the patient lose consciousness or stop responding during the episode?
    any of:
      - unconsciousness, unresponsiveness, lost_awareness
      # Coders give "Syncope" to any fall or collapse, so only the text's own word counts.
      - all of: [in the text: fainting, without: [none of: unconsciousness]]
  onset_seen:
    label: someone saw the episode begin
    ask: Did someone see the patient suddenly lose consciousness?
    all of: [witnessed_episode, without: found_collapsed]
    assume: aefi found nothing to say that the start of the episode went unseen.
  both_sides:
    label: movements of both sides
    any of: [spread_to_both_sides, without: [focal_seizure, one_sided_movements]]
  convulsive_movements:
    label: generalized tonic, clonic, tonic-clonic or atonic movements
    ask: Did the whole body, or the limbs of both sides, stiffen or jerk?
    any of:
      - generalized_seizure, generalized_jerking, generalized_stiffening
      - all of: [both_sides, any of: [tonic_clonic_movements, jerking_or_stiffness]]
      # Families call the jerks of a diagnosed seizure shaking.
      - all of: [other_movements, firmly: seizure, without: myoclonus]
      # Brighton: a loss of tone is no seizure in a faint or a hypotonic-hyporesponsive episode.
      - all of: [loss_of_tone, seizure, without: [vasovagal_reaction, hhe]]
  other_movements:
    label: other generalized movements
    ask: Were there other movements of the whole body, such as shaking?
    any of: [generalized_shaking, all of: [shaking, both_sides]]
  # With no diagnosis, the picture must be more than a faint's.
  plainly_a_seizure:
    any of:
      - tonic_clonic_movements
      - all of: [convulsive_movements, any of: [frothing, tongue_biting]]
      # Toddlers rarely faint at a needle.
      - all of:
          - generalized_jerking
          - age under: 3
          - without: hypotonia, apnoea
  called_or_plain:
    label: called a seizure, or plainly one
    ask: Did a clinician judge this a seizure, and was the patient drowsy or confused afterwards?
    any of: seizure, seizure_like_episode, postictal_state, plainly_a_seizure
  no_other_cause:
    label: nothing else explains the episode
    none of:
      - label: a faint that was not called a seizure
        any of:
          - all of: [vasovagal_reaction, without: [postictal_state, firmly: seizure]]
          - all of: [any of: [dizziness, sweating], without: [postictal_state, seizure, seizure_like_episode]]
      - label: a hypotonic-hyporesponsive episode
        all of: [hhe, without: [postictal_state, firmly: seizure]]
      - label: breath-holding or a functional seizure
        all of: [non_epileptic_event, without: [postictal_state, status_epilepticus]]
    assume: aefi found no faint, breath-holding or functional seizure that would explain the episode.

levels:
  1: {all of: [one_episode, called_or_plain, no_other_cause, unconscious, onset_seen, convulsive_movements]}
  2: {all of: [one_episode, called_or_plain, no_other_cause, unconscious, convulsive_movements]}
  3: {all of: [one_episode, called_or_plain, no_other_cause, unconscious, other_movements]}
