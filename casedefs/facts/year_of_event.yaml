# The year of the event, or else the last year that the story reaches. See year_vaccinated.yaml.
words:
  WHEN: (on|) DATE, in (MONTH (of|)|) FIGURE, (in|on) FIGURE / FIGURE
rules:
  - says: WHEN
    only before: (COMMA|) _ _ _ _ _ _ (COMMA|) _ _ (developed|experienced|presented|broke out)
    not after: PAST ..., before, (received|report) _ _ _ _ _
  - says: (on|) DATE, in (MONTH (of|)|) FIGURE, (in|on) FIGURE / FIGURE END
    not after: (exp|expir*|until|due) _ _ (:|), (follow up|information|report|records|review) _ _ _ _ _ _, as of
    not before: DAYS, WEEKS, MONTHS, minutes, hours
