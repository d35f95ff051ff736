# How reports are compared when looking for signals.

# A pair is a signal when all of these hold. --rule replaces them.
rule: observed>=3, ic025>0, adjusted_low>1

# The first age of each stratum, in years. They follow the schedule, since the vaccine and the event both go with age.
age bands: 0, 1, 2, 5, 12, 18, 30, 50, 65

# The scan for a cluster looks at every run of days up to this long, from the day of vaccination to the last day.
longest cluster: 21
last day scanned: 42

# The type codes of vaccines that come with a name alone. Elsewhere "UNK" is read as an empty cell.
type of:
  VACCINE NOT SPECIFIED (NO BRAND NAME): UNK
  VACCINE NOT SPECIFIED (OTHER): UNK
  VACCINE NOT SPECIFIED (FOREIGN): UNK
