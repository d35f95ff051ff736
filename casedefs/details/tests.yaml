# What is said of any test, where its own terms do not tell the result.

# Words that may stand within a series of results: "0.4 on arrival, rpt 1.2, max 3.5 on day 2". Any other word ends it,
# but for those of casedefs/language/words.yaml.
between readings: >
  initial, initially, first, second, third, last, final, next, rpt, rechecked, recheck, repeated, followed by, subsequently, subsequent,
  peak, peaked, repeat, nadir, further, max, maximum, maxed, min, minimum, (as|a) (high|low) (as|of), all the way, increasing, increased, increase, decreasing, decreased, declined, climbed,
  downtrended, downtrend, uptrended, dowtrending, improved, elevation, leak, reported, checked, once admitted, (mildly|moderately|severely|) (reduced|depressed), simpson, simpsons, biplane, drawn, obtained, noted, lab, labs, by, before,
  (at|on|upon|by|prior to) (time of|day of|) (admission|admit|arrival|presentation|discharge|transfer), (at|in) (the|) (ed|er|osh|outside hospital|referring hospital),
  (this|that|the|next|same) (morning|afternoon|evening|day), morning, afternoon, evening, overnight, noon, midnight, today, yesterday, time, edt, cdt, est, cst,
  (hospital|) (day|hd) (#|) (1|2|3|4|5|6|7|8|9), (after|within|over|every|q) (1|2|3|4|6|8|12|24|48|72|two|three) (hours|hrs|days)

# Where other words have ended a series, these take it up again in the same sentence. They leave no room for a new subject.
readings resume at: >
  (but|and|then|which|that|later|before) (it|) (peaked|peaking|rose|climbed|fell|dropped) (at|to), to as (high|low) as,
  (with|to) a (peak|maximum|max|nadir) (of|at)

surroundings:
  called_abnormal:
    led by: abnormal, abnl, abn
    followed by: (was|were|is|:|showed|came back|) (slightly|mildly|) (abnormal|abnl|abn)
    words between: 0

  called_normal:
    followed by: normal, wnl, unremarkable, reassuring, no (acute|significant|) (abnormality|abnormalities|findings)
    words between: 3
    ended by: >
      not, but, low, ;, and, ecg, ekg, echo, echocardiogram, mri, ct, eeg, emg, x ray, xray, cxr, cbc, cmp, labs, blood, troponin, lp, csf

  # It reaches across a list of tests: "ECG, echo and X-ray were normal".
  all_normal:
    followed by: (were|both|all|are) (all|both|within|overall|also|) (normal|negative|unremarkable|wnl|clear|fine|ok), (both|all) (looked|came back) (normal|negative|fine|clear)
    words between: 6
    ended by: showed, revealed, with, but, which, ;, abnormal, elevated, other

  # "Normal ECG and echo."
  normal_too:
    led by: normal (ecg|ekg|echo|echocardiogram|mri|ct|eeg|emg|cxr|x ray|chest x ray|labs) (and|&)
    words between: 0

  still_to_come:
    led by: follow up, to include, outpatient, op, for, need, obtain, get, (not|) to pursue, until, ordered, have a, to (have|do), benefit from, order, (unable|not able) to
    followed by: >
      pending, awaited, (is|was|) (scheduled|planned|booked|deferred|cancelled|not done), as (a|) (outpatient|outpt), (was|were) ordered,
      in (a few|1|2|3|4|6|one|two|three|four|six|future), next (week|month)
    words between: 1
    ended by: result, results, read, report

  looked_for:
    led by: to (look|assess|evaluate|check) for, (plan|planned|scheduled) for
    words between: 4
