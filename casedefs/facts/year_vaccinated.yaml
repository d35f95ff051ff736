# The year of the vaccination. With year_of_event.yaml, it shows whether a story runs for years, which puts an age in doubt.
words:
  WHEN: DATE, FIGURE / FIGURE, (MONTH (of|)|) FIGURE
rules:
  - says: WHEN
    only after: (on|in|who|and) (the _ of|) (approximately|approx|about|)
    only before: (COMMA|) (at FIGURE (:FIGURE|)|) _ _ _ _ _ _ (COMMA|) _ (vaccinated|immunized|immunised|received|recvd|was vaccination)
    not after: (concomitant*|previously|PAST) ...
  - says: WHEN
    only after: (vaccinated|immunized|immunised|VACCINE|RECEIVED) ... (on|in)
    not after: (concomitant*|previously|PAST|information|report|records) ...
