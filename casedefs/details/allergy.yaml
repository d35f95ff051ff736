# The details of a series of anaphylaxis, after CDC's (MMWR 2021;70:46).

details:
  minutes_to_onset:
    minutes told in: second, seconds, sec, secs, minute, minutes, min, mins, mn, hour, hours, hr, hrs, h
    numbers: >
      a, an, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, twenty, thirty, forty, fifty, sixty,
      ninety, half, half an, half a
    not after: first  # "in the first 30 minutes"
    as written: onset_as_written

  # The four systems of Brighton's criteria, each with its major and minor signs. Swollen lips stand under the skin.
  organ_systems:
    label: Signs by organ system
    each of:
      skin or mucosa: >
        generalized_urticaria, generalized_erythema, generalized_pruritus, skin_swelling, lip_swelling, unplaced_angioedema, skin_rash,
        injection_site_urticaria, widespread_tingling, red_itchy_eyes
      respiratory: >
        wheezing, stridor, airway_swelling, respiratory_distress, tachypnoea, accessory_muscle_use, recessions, cyanosis, grunting,
        low_oxygen, dry_cough, hoarse_voice, difficulty_breathing, throat_closure, sneezing, rhinorrhoea
      cardiovascular: hypotension, uncompensated_shock, tachycardia, reduced_pulse_volume, slow_capillary_refill, decreased_consciousness
      gastrointestinal: diarrhoea, abdominal_pain, nausea, vomiting

  epinephrine:
    label: Epinephrine given
    first of:
      - "yes":
          - found: &epinephrine [epinephrine, misspelt_epinephrine]
            beside: injected
            unless: refused, not_needed, only_planned, only_advised, if_needed, prescribed, on_leaving, inhaled
          - {found: *epinephrine, beside: {led by: "rx (w /|with|by)"}}  # here "rx" is treatment
      - "no": {named: *epinephrine, beside: refused, unless: ever_before}
      # With no word for giving it, as in a list of treatments.
      - "yes":
          found: *epinephrine
          unless: refused, not_needed, only_planned, only_advised, if_needed, prescribed, on_leaving, inhaled, carried
      - "no":
          - {denied: *epinephrine, unless: [carried, prescribed, ever_before]}
          - {named: *epinephrine, beside: not_needed, unless: ever_before}

  # To anything: a medicine, a vaccine, a food, a sting or pollen. "No known drug allergies" is taken as no.
  earlier_allergy:
    first of:
      - "yes":
          - {anything but: nothing_to_tell, in: allergies}
          - {stated: known_allergy, in: allergies, unless: [no_allergy_after, denied_in_a_list]}
          - {stated: [allergy, anaphylaxis], in: history, unless: [no_allergy_after, denied_in_a_list]}
          - {stated: allergy, in: current_illness, unless: [no_allergy_after, {followed by: "reaction, rxn", words between: 0}]}
          - {stated: common_allergen, in: history, unless: [denied_in_a_list, as_a_treatment]}  # VAERS's old form had one field for both
          - {stated: [allergy, anaphylaxis, generalized_urticaria, angioedema], in: earlier_reactions}
          - {earlier: [allergy, anaphylaxis], unless: [no_allergy_after]}
          - {stated: known_allergy, unless: [no_allergy_after, to_this_vaccine]}
          - {found: anaphylaxis, beside: to_something_else}
      - "no":
          - {named: [no_allergy, none], in: allergies}
          - {named: no_allergy, in: history, unless: to_one_thing}
          - {named: no_allergy, unless: to_one_thing}
          - {never: allergy, unless: [to_one_thing, of_relatives]}
          - {never: allergy, in: history, unless: [to_one_thing, of_relatives]}

  earlier_anaphylaxis:
    first of:
      - "yes":
          - {stated: anaphylaxis, in: [allergies, history, earlier_reactions]}
          - {earlier: anaphylaxis}
          - {found: anaphylaxis, beside: to_something_else}
      - "no":
          - {never: anaphylaxis, unless: of_relatives}
          - {denied: anaphylaxis, in: [allergies, history]}

surroundings:
  injected:
    led by: given, gave, administered, administering, received, injected, used, treated with, (dose|doses|round|rounds|shot|injection) of
    followed by: given, administered, injected, used, im, x (1|2|3)
    words between: 2
    ended by: ";, prescription, rx, script"

  prescribed:
    led by: >
      prescribed, prescribe, prescribing, prescription, prescriptions, rx, script, scripts, refill, refilled, dispensed, purchased, bought, called in, picked up, requesting, asked for,
      (discharged|discharge|dc|d / c|sent|released|home|left) (home|) (with|w /|on), (discharge|home) (medications|meds), how to use,
      (training|trained|instructed|teaching|educated|education) (in|on)
    followed by: >
      prescribed, prescription, rx, script, refill, (to|for) (take|go|use at|) home, to (carry|keep|have), for (future|emergencies|emergency use),
      (just|) in case, (teaching|training|trainer|education), (on|at|upon) discharge,
      use (was|) (reviewed|explained|taught|demonstrated), with instructions
    words between: 6
    ended by: ";, but, administered, received, treated, injected, after, (was|were) given, gave"

  if_needed:
    followed by: if (needed|necessary|required)
    words between: 5
    ended by: ;, given, administered, injected, used, then

  # A pen to take home.
  on_leaving:
    led by: discharged, (at|on|upon) discharge
    words between: 12
    ended by: after, following, administered, injected, used, treated, required, returned, back, then, but, er, ed

  carried:
    led by: >
      carry, carries, carried, carrying, (has|have|had|having) (a|my|own|no|), keeps, keep, kept, owns, brought, bring, uses, grabbed, got out,
      (concomitant|current) (medication|medications|meds)
    followed by: (on|in|at) (hand|purse|bag|car|home|bedside), (with|on) (me|him|them), (was|) (ready|available|nearby|drawn up), expired
    words between: 1

  # For the airway alone.
  inhaled:
    led by: racemic, nebulized, nebulised, inhaled
    followed by: neb, nebs, nebulizer
    words between: 0

  ever_before:
    led by: never, ever
    followed by: before, in past, previously

  no_allergy_after:
    led by: no, no known, no (history|hx|h / o) (of|), denies, denied, without, nor, any, unknown, (test|tested|testing) for
    followed by: >
      (no|nka|nkda|unk|n / a), (was|were|is|are) (none|unknown|not|denied|reported as none), not (reported|provided|known),
      none, unknown, (medication|medications|medicine|meds|pill|pills|testing|test|tests|clinic|specialist|consult|like|symptoms)
    words between: 1
    ended by: to

  denied_in_a_list:
    led by: no, not, denies, denied, none
    words between: 5
    ended by: ;, but, except, besides, other than, just, only, has, allergic to

  as_a_treatment:
    led by: on, taking, took, given, received, (treated|tx|rx) (with|w /), prophylactic, tolerates, tolerated
    followed by: prophylaxis, daily, for
    words between: 1

  # Denying one allergy denies no other.
  to_one_thing:
    led by: egg, eggs, latex, yeast, gelatin
    followed by: to (any|this|) (egg|eggs|chicken|latex|yeast|gelatin|neomycin|thimerosal|penicillin|pcn|vaccine|vaccines)
    words between: 0

  to_this_vaccine:
    followed by: to (this|) (covid|covid 19|) (vaccine|shot|vaccination|it|something|component)
    words between: 0

  to_something_else:
    led by: prior, previous, past, (which|that) (causes|cause)
    followed by: >
      (to|with|from|after) (a|) (penicillin|pcn|amoxicillin|sulfa|antibiotics|nsaids|aspirin|ibuprofen|contrast|iv contrast|iodine|latex),
      (to|with|from|after) (a|) (peanut|peanuts|nuts|tree nuts|shellfish|shrimp|fish|egg|eggs|food|foods|bee|bees|wasp|wasps), in past
    words between: 0

terms:
  misspelt_epinephrine:
    phrases: epin, epinepherine, epinepherin, epinephrene, epinefrin, epinefrine, eppi, eppy pen, adrenaclick, symjepi, neffy
  allergy:
    phrases: allergy, allergies, allergic, hypersensitivity, hay fever, hayfever
  common_allergen:
    phrases: penicillin, pcn, sulfa, sulpha, codeine, latex, shellfish
  # These tell of an allergy that was known before, with no word for the past.
  known_allergy:
    phrases: >
      (is|am|was|also|severely|highly|known to be|reported to be) allergic to, (known|multiple|many|several|severe|other|prior|previous) allergies,
      (has|have|had|with|reports|reported) (a|) (known|severe|) (allergy|allergies) to, known allergy, allergies (to|include|included),
      allergic only to, allergies (/|and|or) (sensitivities|intolerances) to,
      (food|drug|medication|seasonal|environmental|penicillin|pcn|sulfa|peanut|nut|egg|shellfish|seafood|latex|bee|bee sting|iodine|contrast) (allergy|allergies),
      (and|all) experienced (allergy|allergies|drug allergy|drug hypersensitivity)
  no_allergy:
    phrases: >
      nka, nkda, knda, nkfa, nkma, nkdfa, (no|denies|denied|without) (any|) (known|) (drug|food|medication|medicine|) (allergies|allergy),
      (not|didnt|doesnt) have (any|) (known|) (drug|) allergies, (allergies|allergy) (:|) (no|none), no (known|) (drug|adverse) (reaction|reactions) or allergies,
      nk (drug|food|) allergies, no known (drug|food) (or|and) (drug|food) allergies,
      allergies to medications food or other products : (no|none)
  none:
    phrases: none, no, not that (i|we), nil, denies, denied, nothing, negative
  # All that an allergies field holds when it names no allergy.
  nothing_to_tell:
    phrases: >
      nka, nkda, knda, nkfa, nkma, nkdfa, nkd, nk, none, no, non, not, nil, nothing, negative, na, unk, unknown, unkown, unsure, sure, dont, do, did, does,
      know, known, knows, knowledge, aware, denies, denied, any, allergy, allergies, allergic, drug, drugs, food, foods, medication, medications, medicine, meds,
      medical, other, products, environmental, reported, reports, noted, listed, stated, documented, disclosed, indicated, mentioned, provided, given, recorded,
      available, applicable, specified, asked, active, patient, pt, per, parent, mother, mom, on, in, of, at, to, or, and, as, by, that, this, we, am, is, are, has, have, my,
      file, record, chart, form, time, date, far, so, yet, prior, before, previously, until, now, ever, never, past, current, currently, reaction, occurred,
      see, above, below, attached, the, an, her, his, our
