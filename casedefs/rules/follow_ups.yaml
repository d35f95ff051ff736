# For joining the texts of a case's versions.

# A sentence with one of these words, a date or a time of day sets the time of those after it. So what a follow-up adds
# after such a sentence is put there, and the same words under another time are no repeat.
time words: >
  min, mins, minute, minutes, hr, hrs, hour, hours, day, days, wk, wks, week, weeks, month, months, year, years, later,
  afterwards, ago, today, yesterday, tonight, morning, afternoon, evening, night, overnight, monday, tuesday, wednesday,
  thursday, friday, saturday, sunday, january, february, march, april, june, july, august, september, october,
  november, december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec

# These tell a time only beside a number.
time words with a number: may, am, pm, h
