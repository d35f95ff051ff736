# The words that the rules in this folder share. docs/facts.md explains the rules.
#
# Phrases are in lower case, with commas between them. A space also stands for a hyphen.
#   (a|b|)   a, or b, or nothing            admit*   any word that begins so
#   NAME     any phrase of that list        _        any one word, or none
#   ...      anything in the same clause    FIGURE   a number in figures
#   START and END are those of a sentence. COMMA and BRACKET are those marks.
# A rule finds what it "says", as narrowed by "only after", "only before", "not after" and "not before", which look at
# the words next to it, and by "not with", which looks at the whole narrative.
# Where two phrases of a list begin at the same word, the first one counts, so put the longer first.
words:
  # A full stop after one of these ends no sentence.
  ABBREVIATION: pt, dr, mr, mrs, ms, approx, yr, yrs, mo, mos, wk, wks, y . o, vs, adm, rec, recvd
  # So that in "a boy with a history of asthma who was admitted", the stay is no history.
  NEW_CLAUSE: who, presented, presents, presenting, present illness, and recent
  DIGIT_WORD: one, two, three, four, five, six, seven, eight, nine
  NUMBER: >
    FIGURE, (twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety) (DIGIT_WORD|), DIGIT_WORD,
    ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
  YEARS: years, year, yrs, yr
  MONTHS: months, month, mons, mon, mths, mth, mts, mt, mos, mo
  WEEKS: weeks, week, wks, wk
  DAYS: days, day
  PATIENT: patient, pt, subject, vaccinee, resident, client, child, infant, baby
  MONTH: jan*, feb*, mar*, apr*, may*, jun*, jul*, aug*, sep*, oct*, nov*, dec*
  # It ends with its year.
  DATE: FIGURE / FIGURE / FIGURE, FIGURE MONTH FIGURE, MONTH FIGURE (COMMA|) FIGURE
  ELDER: >
    mother, mom, mum, father, dad, parent, parents, grandmother, grandfather, grandma, grandpa, grandparent, aunt, uncle
  PEER: >
    brother, brothers, sister, sisters, sibling, siblings, twin, cousin, husband, wife, spouse, partner, friend,
    boyfriend, girlfriend, coworker, co worker, colleague, neighbor, neighbour, roommate, classmate, relative,
    family member
  RELATIVE: ELDER, PEER
  OFFSPRING: son, daughter, grandson, granddaughter, grandchild, nephew, niece
  REPORTER: >
    physician, doctor, dr, md, nurse, rn, pharmacist, provider, reporter, pediatrician, neurologist, cardiologist,
    practitioner, professional, pcp, pmd, physicians, doc, surgeon, specialist, dermatologist, rheumatologist, allergist
  # What follows a relative who only tells the story.
  TELLS: states, stated, reports, reported, says, said, called, calls, noticed, noted, found, brought, took, informed
  # The subject of what follows is somebody else. Not "my husband died": that is how a widow reports.
  SOMEBODY_ELSE: >
    (his|her|their|whose|PATIENT ' s|patients|pts|a|an|another|maternal|paternal) (older|younger|twin|) RELATIVE,
    (PATIENT ' s|patients|pts) OFFSPRING, (other|many|several) people,
    START (the|) RELATIVE, another (PATIENT|person), other (patients|residents|people)
  AUXILIARY: >
    was, were, is, are, be, been, being, had, has, have, also, who, that, recently, later, then, subsequently, get, got
  VACCINE: >
    vaccines, vaccine, vaccinations, vaccination, vax, vacc, vac, immuniz*, immunis*, shots, shot, jab, injection, inj, booster
  RECEIVED: >
    received, receiving, recieved, recieving, recvd, recv, rec ' d, recd, rcvd, got, getting, given, gave, administered,
    vaccinated with, vaccinated w /, immunized with, immunised with, took, had
  NOT: no, not, never, without, w / o, nor, neither, denies, denied, didnt, wasnt, (didn|wasn|doesn|hasn|hadn|don|won) ' t
  PAST: >
    history (of|included|includes|including|was significant for|significant for), (medical|family|past) history (:|is|was|notable|significant|positive),
    hx (of|:), h / o, pmh, pmhx
  YEARS_AGO: (years|yrs|year) (ago|earlier|before|prior|previously), in the past, as a (child|baby|infant), last year
  LONG_AGO: YEARS_AGO, (prior to|before) (the|this|his|her|my|) (VACCINE|receiving|being vaccinated)

# Each spelling of a number, and its value.
numbers:
  1/2 half: 0.5
  one first initial single: 1
  two second: 2
  three third: 3
  four fourth: 4
  five fifth: 5
  six sixth: 6
  seven: 7
  eight: 8
  nine: 9
  ten: 10
  eleven: 11
  twelve: 12
  thirteen: 13
  fourteen: 14
  fifteen: 15
  sixteen: 16
  seventeen: 17
  eighteen: 18
  nineteen: 19
  twenty: 20
  thirty: 30
  forty: 40
  fifty: 50
  sixty: 60
  seventy: 70
  eighty: 80
  ninety: 90

units:
  years: years, year, yearsold, yearold, yrold, yrs, yr, y, yo, yof, yom, yoa
  months: months, month, mons, mon, mths, mth, mts, mt, mos, mo, m
  weeks: weeks, week, wks, wk
  days: days, day, nights, night, d
