# How a case series is cut into bands.

# The first age of each band, in completed years. --age-bands replaces them.
age bands: 0, 1, 5, 12, 18, 30, 50, 65

# An influenza season runs from the first day of this month for a year. July gives "2004-05".
season begins in month: 7

# Time to onset. Each band ends with its figure, and a last band holds the rest.
# A definition whose typical onset ends within a day is cut in minutes, and any other in days.
onset minutes: 15, 30, 60, 240
onset days after minutes: 2
onset days: 0, 1, 2, 3, 7, 14, 21, 28, 42
