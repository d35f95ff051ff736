# What the cells of a table say, whatever their case. Under each heading, a line gives a value and its spellings.

blank: "na, n/a, #n/a, nan, null, none, unk, unknown, -, ?, ., not specified, not reported, not available"

answers:
  yes: y, yes, true, 1, 1.0, x, serious
  no: n, no, false, 0, 0.0, 2, non-serious, not serious
  unknown: u

sexes:
  F: f, female, woman
  M: m, male, man
  unknown: u, other, x

recovery:
  recovered: y, yes, true, recovered, resolved, recovered/resolved
  recovering: recovering, resolving, recovering/resolving
  with sequelae: with sequelae, recovered with sequelae, resolved with sequelae, recovered/resolved with sequelae
  not recovered: n, no, false, not recovered, not resolved, ongoing, not recovered/not resolved, not recovered/not resolved/ongoing
  fatal: fatal, died, death
  unknown: u

# Dose numbers that are not written as digits.
doses:
  1: first, one
  2: second, two
  3: third, three
  4: fourth, four
  5: fifth, five
  booster: booster

# Age groups that have a name, in completed years. E2B leaves the limits to the sender. These are ICH E11's for children
# and ICH E7's for the elderly.
age groups:
  0-0: neonate, newborn
  0-1: infant
  2-11: child
  12-17: adolescent
  18-64: adult
  65+: elderly
  unknown: foetus, fetus
