# Blood pressure, pulse and consciousness.

sites:
  blood_pressure:
    kind: measure
    phrases: bp, b / p, b.p, bps, sbp, blood pressure, blood pressures, blood pressure (systolic|) measurement, (bp|blood pressure) down to, systolic, systolic (bp|pressure|blood pressure)
    units:
      - {names: "mmhg, mm hg, mm[hg], systolic", plausible: 30 to 300, unwritten: 40 to 300, pair: yes}
      - {names: kpa, times: 7.5, plausible: 4 to 40, pair: yes}
  pulse:
    kind: measure
    phrases: pulse, pulses, pulse rate, heart rate, heart rates, heartrate, hr, heart (beat|beats), heartbeat, heartbeats, p, ventricular rate
    units:
      - {names: "bpm, beats, /min, per min, per minute", plausible: 20 to 320, unwritten: 30 to 260}
  capillary_refill:
    kind: measure
    phrases: (capillary|cap) (refill|refill time|return), crt
    units:
      - {names: "seconds, second, secs, sec, s", plausible: 0 to 15, unwritten: 1 to 10}
  heart: {phrases: "heart, cardiac"}

signs:
  slow:
    adjectives: slow, slowed, delayed, prolonged, sluggish, poor
  thready:
    adjectives: thready, faint, feeble, impalpable, (not|non|barely) palpable, nonpalpable

terms:
  hypotension:
    label: low blood pressure
    phrases: hypotension, hypotensive, (no discernible|no palpable|unobtainable|unable to obtain|unable to get|unable to hear) (a|) (bp|blood pressure), (bp|blood pressure) (down|unobtainable)
    parts: low + blood_pressure
    denied: normotensive, normal + blood_pressure
    # Systolic mmHg, from the age in years: under 70 + 2 x age from 1 to 10 years (Pediatric Advanced Life Support).
    reading:
      of: blood_pressure
      below: {0: 70, 1: 72, 2: 74, 3: 76, 4: 78, 5: 80, 6: 82, 7: 84, 8: 86, 9: 88, 10: 90}
    coded: Hypotension, Blood pressure (decreased|systolic decreased|immeasurable), Orthostatic hypotension

  uncompensated_shock:
    label: shock or circulatory collapse
    phrases: >
      shock, shocky, (circulatory|cardiovascular|vascular|hemodynamic) (collapse|failure), (anaphylactic|anaphylactoid|anaphylaxis|allergic) shock
    coded: Shock, Circulatory collapse, (Anaphylactic|Anaphylactoid|Distributive|Cardiogenic|Hypovolaemic) shock

  tachycardia:
    label: fast heart rate
    phrases: tachycardia, tachycardic, tachy, sinus tach, svt, heart (was|) going a mile a minute, heart (was|is|started|began|) beating (very|really|so|too|) (fast|faster|rapidly|quickly)
    parts: (fast|high) + pulse, fast + heart
    denied: normal + pulse
    # Beats a minute, from the age in years: the upper ends of the Advanced Paediatric Life Support ranges, as
    # tabulated by Fleming et al., Lancet 2011;377:1011, web appendix.
    reading: {of: pulse, above: {0: 160, 1: 150, 2: 140, 5: 120, 12: 100}}
    coded: Tachycardia, (Sinus|Supraventricular) tachycardia, Heart rate increased

  reduced_pulse_volume:
    label: weak or absent pulse
    phrases: >
      pulseless, (no|without|without a) (palpable|radial|detectable|) pulse,
      (unable to|could not|couldnt) (find|feel|palpate|get|detect|obtain) (a|) (radial|) pulse
    parts: (weak|thready|lost) + pulse
    coded: Pulse (absent|volume decreased|pressure decreased), Radial pulse (abnormal|decreased)

  slow_capillary_refill:
    label: capillary refill over 3 seconds
    parts: slow + capillary_refill
    reading: {of: capillary_refill, above: 3}
    coded: Capillary nail refill test abnormal

  fainting:
    phrases: >
      syncope, syncopal, syncopy, syncopized, fainted, fainting, faints, (had a|did|to|vasovagal|simple) faint, out cold, (passed|pass|passing|passes) out,
      (blacked|black|blacking) out, blackout, blackouts
    coded: Syncope, Syncope vasovagal

  unconsciousness:
    label: loss of consciousness
    phrases: >
      unconscious, unconsciousness, (loss|lost|lose|losing|loses|loosing|loose|lapse) (of|) (consciousness|conscious), loc, l.o.c,
      coma, comatose, (regained|regaining|regain) consciousness, in and out of consciousness, not conscious,
      (los|lose of|regaining of) consciousness, consciousness (was|) (lost|regained), (was|patient|child|baby) found (to be|) unconscious
    denied: (remained|stayed|fully) conscious
    coded: Loss of consciousness, Coma

  unresponsiveness:
    label: reduced or no response
    phrases: >
      unresponsive, unresponsiveness, nonresponsive, (non|not|un|less|poorly|minimally|barely) responsive, hyporesponsive, hypo responsive,
      hyporesponsiveness, (decreased|reduced|diminished|poor) responsiveness, not responding, (would not|wouldnt) respond,
      (did not|didnt|no) (respond|response) to (voice|name|stimuli|stimulation|pain|verbal|commands|questions),
      (decreased|reduced|altered|depressed|diminished|impaired|change in|alteration in|alteration of) (level of|state of|) consciousness,
      unarousable, unrousable, obtunded, stupor, stuporous, semiconscious, semi conscious,
      (unable to|could not|couldnt|could not be) (arouse|rouse|aroused|roused), (was|patient|child|baby) found (to be|) unresponsive
    coded: Unresponsive to stimuli, Hyporesponsive to stimuli, (Depressed level|Altered state) of consciousness

  decreased_consciousness:
    label: loss or reduction of consciousness
    includes: fainting, unconsciousness, unresponsiveness, hhe

lookalikes: >
  (electric|electrical|toxic|insulin|emotional|shell) shock, shock (like|sensation|sensations|feeling|wave|waves), a shock,
  in shock (at|that|because|over|about|when i|to see), (mother|mom|father|dad|parents|family|we|i) (was|were|am|are) in shock,
  (near|pre|almost|nearly) (syncope|syncopal|fainted|fainting|faint|pass out|passed out|passing out|blacked out|lost consciousness),
  (felt|feel|feels|feeling) (very|a little|) faint, (felt like|feeling like|like) (fainting|passing out), (close to|verge of|brink of) (fainting|passing out),
  (going|about|ready) to (faint|pass out|black out), (would|will|might|could|may|gonna) (faint|pass out|black out),
  (unresponsive|not responsive|not responding|nonresponsive|non responsive) to (treatment|therapy|tylenol|antibiotics|medication|medications|medicines|steroids|benadryl|epinephrine|vaccine|meds|apap|acetaminophen|motrin|ibuprofen|antipyretics|ivig),
  low blood pressure medication, (from|with|of|after|despite|over|imagine my|to my) shock (of|at), shock (of|to) (this|it|that|my|system),
  (state of|much|quite|complete|total|culture|sticker) shock, shock (and|&) (disbelief|fear|horror|anger)
