# Details that fit any illness: what was found, where the patient was cared for, and how it ended.
# docs/details.md says what each key means. All files of this folder are read as one.

details:
  terms_found:
    take: terms found

  days_in_hospital:
    take: days in hospital

  # The highest level of care. Death and the hospital stay are those of the line list's own columns.
  disposition:
    first of:
      - died: {form: died}
      - intensive care: {form: hospitalised, found: intensive_care, unless: only_planned}
      - admitted: {form: hospitalised}
      - emergency department:
          - form: emergency visit
          - {found: emergency_department, unless: [only_planned, only_advised, refused, place_of_work, either_place, a_lot_number, a_slow_tablet]}
      - taken to hospital: {found: taken_to_hospital, unless: [only_planned, only_advised, refused]}
      - emergency department or clinic:
          - {found: emergency_or_urgent_care, unless: [only_planned, only_advised]}
          - form: emergency or doctor's visit
      - urgent care or clinic: {found: clinic_visit, unless: [only_planned, only_advised, refused]}
      - ambulance called: {found: ambulance, unless: [only_advised, refused]}

  # When the report was written. The form's box comes first, and in the text the worse outcome.
  recovery:
    first of:
      - died: {form: died}
      - recovered: {form: recovered}
      - recovering: {form: recovering}
      - with sequelae: {form: with sequelae}
      - not recovered: {form: not recovered}
      - not recovered: {named: not_recovered}
      - with sequelae: {named: recovered_with_sequelae}
      - recovering: {named: outcome_recovering}
      - recovered: {found: recovered, after the onset: yes, unless: not_for_good}
      - recovering: {found: improving, after the onset: yes, unless: not_for_good}

  ventilation:
    label: Intubated or ventilated
    whether: ventilation
    unless: only_planned
    no beside: refused, not_needed

  ivig:
    label: IVIG given
    whether: immunoglobulin, gamma_globulin
    unless: only_planned, against_an_infection
    no beside: refused, not_needed

  steroids:
    label: Steroids given
    whether: corticosteroids
    unless: only_planned
    no beside: refused, not_needed

  fever:
    whether: fever

  highest_temperature_c:
    label: Highest temperature (°C)
    highest: temperature
    also after: fever
    unit: C

surroundings:
  # A treatment or a test that is named, though it may never have happened.
  only_planned:
    led by: >
      consider, considered, considering, consideration (of|for), plan (for|to|on|is), plans (for|to), planned, planning, will, would, might have,
      scheduled, schedule, recommend, recommends, recommended, recommending, recommendation (for|of), suggest, suggested, offered,
      discussed, awaiting, waiting (for|on), pending, may (need|require), might (need|require), candidate for, possible, possibly,
      needs, in case, prepared for, almost, nearly, to be (scheduled|started), request for, requesting, referred for, referral for
    followed by: >
      (is|was|) (planned|scheduled|recommended|considered|offered|discussed|suggested), (will|to) be, if (needed|necessary|required),
      (was|is|) on (hand|standby)
    ended by: &goes_on ";, but, and (was|he|she|patient|pt|i|then), given, gave, received, administered, started on, treated, after, which"

  only_advised:
    led by: >
      advised, advise, advice, instructed, instructions, told, encouraged, urged, directed, consulted to, might have, educated, counseled, asked,
      recommend, recommended, suggested, should, if, return precautions, need to, wanted
    words between: 8
    ended by: ;, went, taken, took, transported, arrived, presented, brought, sent, seen, drove, transferred, but

  refused:
    led by: refused, refuse, refuses, refusing, refusal, declined, declines, declining, (not|didnt|doesnt) (want|wish), opted (not|against), deferred
    followed by: (was|were|) (offered|) (but|and|) (patient|pt|she|he|) (refused|declined), (was|were|) (withheld|deferred|held)
    words between: 4
    ended by: *goes_on

  not_needed:
    led by: >
      (not|never|didnt|doesnt) (need|needed|warrant|require|required|receive|received|use|used|give|given|administer|administered|get|take),
      (not|never|didnt) (have|had) to, (not|never) (treated|started|placed|put), no (need|indication) (for|to|of), without (need|needing|requiring|using|use)
    followed by: >
      (not|never|wasnt|werent) (been|) (needed|required|necessary|indicated|given|administered|used|done|performed|started|available|on hand),
      unavailable, out of stock
    words between: 2
    ended by: "but, ;, and (was|he|she|patient|pt|i|then), after, until"

  # The patient is a nurse there.
  place_of_work:
    led by: (work|works|working|worked|employee|employed|nurse|rn|physician) (in|at), (am|is) (a|)
    words between: 1

  of_relatives:
    led by: family, familial, fh, fhx, mother, father, sibling, siblings

  # An immune globulin that is given with a vaccine, or in its place.
  against_an_infection:
    led by: rabies, tetanus, hepatitis, hep, hepatitis b, hep b, zoster, varicella, vaccinia, rho, anti d, vaccinated with
    words between: 0

  # "ER" is extended release.
  a_slow_tablet:
    led by: metoprolol, succinate, nifedipine, diltiazem, metformin, venlafaxine, bupropion, depakote, divalproex, oxybutynin, morphine
    followed by: succinate, tablet, tablets, tab, capsule, capsules
    words between: 0

  a_lot_number:
    led by: lot, batch, lot (number|no)
    words between: 0

  either_place:
    followed by: or (urgent care|doctor|doctors|physician|md|pcp|office)
    words between: 2

  not_for_good:
    led by: >
      not, never, hasnt, havent, didnt, until, once, when, if, (unknown|unsure|unclear) (if|whether), initially, temporarily, briefly,
      partially, partly, mostly, almost, near, nearly, largely, expected to, hope, will, should
    followed by: (but|then|and|however) (then|later|it|they|symptoms|) (returned|recurred|came back|worsened), from covid, initially, briefly, temporarily
    words between: 2

terms:
  intensive_care:
    phrases: >
      icu, picu, nicu, micu, sicu, cicu, ccu, cvicu, pcicu, cticu, itu, intensive (care|therapy unit), critical care (unit|floor|bed)
    coded: Intensive care
  emergency_department:
    phrases: >
      er, ed, e.r, e / r, a & e, emergency (room|rooms|department|dept|rm|ward|center|centre|unit|visit), emerg (room|dept|rm),
      (to|at) emergency
  # The words of a manufacturer's form, which has one box for both.
  emergency_or_urgent_care:
    phrases: (emergency room|emergency room / department|emergency department|er|ed) (visit|) or urgent care
  taken_to_hospital:
    phrases: >
      (taken|transported|transferred|sent|brought|rushed|went|presented|way|route|took|took him|took me|took patient|took pt|drove) (by ambulance|via ambulance|by ems|via ems|) (to|into) (a|) (local|nearby|nearest|) (hospital|hosp),
      (arrive|arrived|seen|treated|evaluated) (at|in) (a|) (local|) (hospital|hosp)
  clinic_visit:
    phrases: >
      urgent care, walk in clinic, (office|clinic|doctor|doctors|physician|md|pcp) visit,
      (saw|seen by|went to|went to see|visited|taken to|brought to|evaluated by|presented to) (my|a|) (doctor|physician|pcp|pmd|md|pediatrician|gp|primary care),
      seen (in|at) (office|clinic)
  ambulance:
    phrases: ambulance, ems, emt, emts, paramedic, paramedics, medics, (called|call|calling|dialed|phoned) (911|9 1 1), 911 (was|) (called|activated|contacted), rescue squad

  not_recovered:
    phrases: >
      (not|hasnt|hadnt|havent) (yet|fully|completely|) recovered, (outcome|outcomes|event|events|symptoms) (was|were|is|are|has|have|had|) not (yet|) resolved,
      symptoms (persist|continue|are ongoing|are still present|still persist|are continuing), (was|were|as|outcome|outcome of|which have|which has) not resolved
  recovered_with_sequelae:
    phrases: (recovered|resolved) with (sequelae|sequel|lasting effects|residual)
  outcome_recovering:
    phrases: (was|were|is|are|am|still|as|outcome|outcome of|now|currently|slowly) (recovering|resolving)
  recovered:
    phrases: >
      recovered, (full|complete) recovery, (symptoms|sx|sxs|s / s|reaction|event|events|all|everything) (had|have|has|were|was|has been|have been|) (all|then|since|self|) (completely|fully|quickly|gradually|) (resolved|subsided),
      (complete|full) resolution, resolution of (all|) symptoms, (back|returned) to (baseline|normal self|usual self), (outcome|as) resolved,
      (now|currently|discharged|discharged home) (asymptomatic|symptom free), (with no|without) residual (symptoms|effects|deficits), chest pain (had|has|was|) (completely|since|) resolved,
      resolution of chest pain
  improving:
    phrases: >
      (symptoms|sx|sxs|condition|patient|pt|he|she|clinically|chest pain|weakness) (is|are|was|were|has|have|had|) (slowly|gradually|much|significantly|greatly|since|) (improved|improving),
      (improvement|improvements) (in|of) symptoms, (is|am|now|currently) (feeling|doing) (much|) better, (gradually|slowly|steadily) (improved|improving), (symptomatic|clinical) improvement

  gamma_globulin:
    phrases: >
      (gamma|gama|iv) (globulin|globin), gammaglobulin, gamaglobulin, gammaglobin, gamaglobin,
      (given|received|treated with|treatment with|tx w /|course of|doses of) (immune globulin|immunoglobulin|immunoglobulins|immunoglobin)

  ventilation:
    phrases: >
      intubated, intubation, reintubated, extubated, extubation, ventilator, ventilated, (mechanical|assisted|artificial|invasive) (ventilation|vent),
      ventilatory (support|assistance), (on|on a) (vent|respirator|life support|breathing machine), tracheostomy, tracheotomy, trach
    coded: Endotracheal intubation, Intubation, Mechanical ventilation, Tracheostomy
