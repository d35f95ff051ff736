# The last year that the story reaches. See year_vaccinated.yaml.
rules:
  - says: DATE, in (MONTH (of|)|) FIGURE, (in|on) FIGURE / FIGURE END
    not after: (exp|expir*|until|due) _ _ (:|)
