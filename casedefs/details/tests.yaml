# What is said of any test, where its own terms do not tell the result.

surroundings:
  called_abnormal:
    led by: abnormal, abnl, abn
    followed by: (was|were|is|:|showed|came back|) (slightly|mildly|) (abnormal|abnl|abn)
    words between: 0

  # It reaches across a list of tests: "ECG, echo and X-ray were normal".
  called_normal:
    followed by: (were|both|all|are) (all|both|within|overall|also|) (normal|negative|unremarkable|wnl|clear|fine|ok), (both|all) (looked|came back) (normal|negative|fine|clear)
    words between: 6
    ended by: showed, revealed, with, but, which, ;, abnormal, elevated, other

  still_to_come:
    led by: follow up, outpatient, for, need, obtain, get, have a, to (have|do), benefit from, order, (unable|not able) to
    followed by: >
      (is|was|) (pending|awaited) (approval|insurance), (is|was|) (scheduled|planned|booked|deferred|cancelled|not done), as (a|) outpatient,
      in (a few|1|2|3|4|6|one|two|three|four|six|future), next (week|month)
    words between: 1

  looked_for:
    led by: to (look|assess|evaluate|check) for, (plan|planned|scheduled) for
    words between: 4
