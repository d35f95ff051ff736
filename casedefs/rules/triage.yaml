# The triage order: a report's points for a definition are the sum of the lines that apply. The rule is the same for
# every definition, which supplies its own diagnosis, systems, treatments, mimics and onset.

named: 10                 # the diagnosis is given
named with a hedge: 8     # instead, when it is only "possible"
named again: 1            # it is given more than once
named, then ruled out: 5  # instead, when the report goes on to withdraw it
related diagnosis: 1      # a wider or neighbouring one, such as "allergic reaction"
level 1: 1.5
level 2: 1
level 3: 1
level barred: 1           # criteria are met, but for a better explanation or their timing
each system: 1            # each organ system, or group of evidence, with a finding
treatment: 3              # one that is specific to the event
other treatment: 0.5
serious: 1.5              # by the report's flags or its text
typical onset: 0.5
onset outside window: -1
each mimic: -1
cosine: 2                 # times the score

# Not a line of the sum. A report with no level is offered for review from so many points on: a treatment and one
# system, say. One system and a hospital stay are not enough.
worth reading: 4
