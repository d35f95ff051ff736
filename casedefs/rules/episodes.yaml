# What holds for the episodes of every definition. Each gives its own span, with "signs together".

# An event begins with its diagnosis or a sign of one of its systems. Any other sign of it, such as fever before
# encephalitis, moves the onset back only if it came at most this long before.
lead-in days: 3

# A first symptom on the form up to this day may be a common reaction, such as a sore arm. A later one is taken as the
# event's beginning, unless the text dates a sign of one of its systems: its diagnosis is enough only on the next day.
common reactions begin by day: 2

# A denial whose cue has one of these withdraws a firm diagnosis that was told before it. A plain "no" does not, since
# "no seizures in hospital" leaves the first one standing. Any later denial withdraws a hedged diagnosis.
ruled out by: >
  ruled, r/od, r/o'd, excluded, excludes, eliminated, eliminates, unlikely, withdrawn, retracted, refuted, disproved, misdiagnosed,
  not (consistent|c/w|compatible|confirmed|diagnosed|thought|felt|believed|considered|meet|support|think|believe),
  (didn't|doesn't|don't) (meet|think|believe|fit|confirm), not (fit|met|fulfil|fulfill|fulfilled|satisfy|confirm), ruling out, rules out, roed, ro'd,
  abandoned, revised, changed to, amended, corrected to, (wrongly|incorrectly|mistakenly) (diagnosed|labelled|labeled|reported|coded),
  retract, withdraw, withdrew, discard, discarded, dismiss, dismissed, reject, rejected, abandon, dropped, overturned, rescinded, discounted,
  disproven, disproves, refutes, misdiagnosis, false alarm, wrong diagnosis, after all, turned out, proved, (found|shown) not to,
  not (borne|substantiated|corroborated)

# A denial whose cue has one of these says nothing of this event: "no history of seizures". It withdraws no diagnosis,
# and leaves a coded term standing.
of another time: history, hx, h/o, previous, prior, prev, past, family
