# The small words that give a sentence its structure.
# In every list of phrases, "lost (my|) voice" stands for "lost my voice" and "lost voice". Case and hyphens play no
# part, and the longest phrase that fits wins.

# Left out of the text and of every phrase, before anything is matched.
skipped: the, an, her, his, their, its, our, your

# A full stop after these ends no sentence, unless a capital follows.
abbreviation: >
  pt, pts, inj, inject, resp, temp, approx, appt, abd, devel, exp, recv, recvd, sl, rt, lt, gen, diff, poss, prob,
  prev, hx, hosp, immun, imm, vacc, vs, esp, etc, dr, neg, pos, inc, dec, incl, ref, wt, sev, mod, bilat, o, m, e, g

# The grammar looks through these.
filler: >
  a, my, any, some, very, too, quite, really, extremely, slight, slightly, sl, mild, mildly, moderate, moderately,
  severe, severely, marked, markedly, significant, significantly, extreme, intense, bad, badly, terrible, little, bit,
  somewhat, so, also, still, just, all, both, bilateral, bilaterally, bilat, left, right, lt, rt, l, r, upper,
  lower, inner, outer, anterior, posterior, lateral, entire, whole, side, sides, sided, (back|top|base|part|parts) of,
  (side|sides|area|areas|region) of, immediately, suddenly, quickly, rapidly, gradually, initially, apparent, obvious,
  visible, visibly, actual, actually, true, overt, known, other, associated, accompanying, additional, such, that,
  ever, level, levels, count, counts, value, values, result, results, reportedly, mostly, mainly, especially,
  particularly, primarily, noticeably, increasingly, profound, profuse, persistent, persistently, constant, minimal,
  minor, new, acute, acutely, of note, kind of, sort of, (a|) (feeling|sensation|sense) of, sensation, sensations,
  x (2|3|4), (upper|left|lt|l|right|rt|r) (and|&|/) (lower|right|rt|r|left|lt|l)
# Fillers too. After a comma, they tell that the next item did happen.
grade: mild, mildly, moderate, moderately, slight, slightly, sl, minimal, some, very, extremely, extreme, still, just

and: and, &, +, plus, as well as, along with, together with
or: or, nor, and / or, & / or
place: >
  of, on, in, at, @, over, around, to, across, under, near, onto, into, inside, covering, covered, involving,
  affecting, surrounding, throughout, behind, below, above, along, up, down, about, including, through, beneath, like,
  such as, including but not limited to, confined to, limited to, localized to, localised to, only (at|on|in|around|near),
  (then|later|subsequently|) (borne out|corroborated|verified|substantiated|established|proven|proved|confirmed) (by|on|with|via)
for: for
with: with, w /, w, c /, accompanied by
# These end a negated list: "no relief after Benadryl", "no injury from fainting".
cause: >
  after, p /, post, following, by, due to, d / t, because of, secondary to, related to, r / t, despite,
  during, before, prior to, within, w / in, upon, s / p, causing, caused, (to|will) be (confirmed|verified|established) (by|on|with|via)
# After a denial, these tell that it did happen.
again: >
  again, since, anymore, any more, any longer, like (this|that), (this|that) (bad|badly), until, till,
  (before|prior to) this (one|episode|event)
# The same, but a sign's site may follow: "red from neck to waist".
origin: from
link: >
  is, was, were, are, am, be, been, being, became, become, becomes, becoming, felt, feel, feels, feeling, turned,
  turning, turn, turns, got, get, gets, getting, went, looked, looks, looking, appeared, appears, seemed, seems,
  remain, remained, remains, stayed, stays, staying, started, starting, starts, began, begins, beginning, (started|starting|began|beginning) to,
  (felt|feel|feels|feeling) (like|as if|as though), (found|noted|reported|appeared|seemed|continued|continues) to be,
  kept, keeps, would, came back, resulted, (has|had|have) been
event: >
  had, has, have, having, developed, develop, develops, developing, devel, dev, experienced, experience, experiences,
  experiencing, exp, presented, presents, presenting, (presented|presents|presenting) (with|w /), suffered,
  suffered from, broke out, broke out (in|with|w /), (break|breaks|breaking|broken) out (in|with|w /), awoke,
  (woke|awoke) (up|) (with|w /), came, came down with,
  c / o, (complained|complains|complaining|complaint) of,
  (diagnosed|dx) (with|w /|as), admitted, hospitalized, hospitalised, admits, admits to, diagnosed, endorses, endorsed, exhibited, positive for,
  followed by, resulted in, resulting in, (led|leading) to, died, occurred, occured, lasted, lasting, persisted,
  resolved, subsided, continued, continues, returned
doing: >
  (received|got) (my|receiving|) (second|2nd|third|3rd|booster) (dose|vaccine|one|covid|moderna|pfizer),
  received, recv, recvd, recd, rec, vaccinated, immunized, immunised, given, gave, took, administered, treated, woke
reporting: >
  noted, seen, observed, present, reported, reports, reporting, report, states, stated, stating, says, said, noticed,
  notes, called, calls, described, describes, found, heard, showed, shows, showing, revealed, reveals, revealing,
  demonstrated, demonstrates, identified, detected, appreciated, mentioned, saw, thought, indicated, brought, told,
  (has|had) (noted|noticed|called|reported|given|seen|taken|brought|to|concerns)
spreading: >
  spread, spreading, spreads, extending, extended, extends, progressed, progressing, moved, moving, radiating, radiated,
  travelled, traveled, migrated, crept, (then|later|next day|subsequently|soon|also) (involved|affected),
  (spread|spreading|extending|extended|went|going) (up|down|out|from)
# "My daughter" is the patient: it is a parent who writes.
subject: >
  pt, patient, she, he, i, im, they, we, you, it, there, child, baby, infant, client, subject, vaccinee, resident,
  employee, student, recipient, who, which, (my|) (son|daughter),
  i (received|got|had|developed|experienced|was vaccinated)
who was vaccinated: who (on|in), who (was|had been|subsequently was) (vaccinated|immunized|immunised)
# These end the patient's history, and open the event.
who fell ill: >
  who (now|then|) (presented|presents|experienced|developed|was admitted|is admitted|came|comes), p / w,
  here (for|with), (transferred|presented|presents|presenting) to
turn: >
  why, but, however, although, though, yet, only, then,
  when, while, whereas, because, instead, otherwise, (similar|compared) to, same as, as
except: except, other than, (apart|aside) from, besides
# What follows these happened after this vaccination, so they end any talk of the past.
now: >
  today, tonight, now, currently, yesterday, later, subsequently, afterwards, afterward, thereafter,
  this (morning|afternoon|evening|am|time), (that|same|next|following) (day|night|evening|morning|afternoon),
  (after|post|following|since|p /|s / p) (this|receiving|getting|) vaccine,
  (after|with|following) this (dose|one), at this time, (after|with|following) (my|) booster, (after|with) (second|2nd) (i|he|she|patient|),
  (after|with|w /|p /|following) (my|receiving|) (second|2nd|third|3rd|booster) (dose|vaccine|one|covid|moderna|pfizer),
  (after|with|following) (dose|vaccine) (2|# 2|two), (second|2nd) (dose|vaccine) :, (dose|vaccine) (2|# 2) :
# The headings of a manufacturer's table of tests, read as marks: "Test Name: CRP; Test Result: 40; Comments: high".
stop: "; test (date|name) :"
colon: "; (result unstructured data :|) test result :"
comma: "; comments :"
yes: yes, y, positive, pos, + ve, ☒, [ x ], ( x ), ( + )
# Beside an examination, these say that it has no result yet.
pending: >
  pending, awaited, awaiting, ordered, scheduled, planned, requested, recommended, declined, refused, not (done|performed),
  booked, arranged, (is|was) due (next|on|in), due next, postponed, deferred, cancelled, canceled, upcoming, (to|will) be (done|performed|obtained), not yet (done|performed)
# Straight after a number, these are units and name no measure.
unit: hr, p, mi
# Phrases that only look like one of the above.
plain: >
  (vaccine|dose|given|administered|im) (in|into|to) (my|) (left|right|l|r|) (arm|deltoid|thigh|leg),
  (day|night|week|evening|morning|days|hours) before, (gave|follow|followed|check|work) up

# Between a measure's name and its number: "BP was down to 80/40".
reading link: >
  is, was, were, of, at, on, in, the, a, it, and, with, w/, as, about, around, approx, approx., approximately, ~, level,
  levels, count, counts, value, reading, readings, result, results, measured, recorded, taken, noted, found, be, been,
  has, had, did, remained, initial, initially, admission, arrival, presentation, serum, blood, hs, high sensitivity,
  high-sensitivity, elevated, elevation, high, low, raised, increased, decreased, mildly, slightly, very, markedly,
  significantly, still, only, ranged, ranging, between, from, came back, showed, returned, positive, abnormal, am, pm,
  lab, them, systolic, max, maximum, got, reached, reaching, spiked, spiking, running, ran, being, which, that, trends, trend,
  dangerously, critically, extremely, severely, so, now, again, just,
  ; result unstructured data, ; test result, test result
# These also lead on to a further reading: "120/80, then 80/40".
reading trend: >
  to, then, later, up, down, peak, peaked, peaking, rose, rising, fell, falling, dropped, dropping, drop, went, repeat,
  trended, trending, uptrending, downtrending, nadir, lowest, highest
# The names of the fields in which a manufacturer lists a result: "Test Name: Platelets; Test Result: 23".
reading field: test result, result unstructured data
reading first: at first, initially, on arrival, on admission
reading below: less than, below, under
reading above: greater than, more than, above, over, exceeding
reading high: h, hh, hi, high, elevated, critical, abnormal
reading low: l, ll, lo, low
reading normal: n, nl, wnl, normal, negative, neg
reading positive: positive, pos
# The measures for which "positive" means past the normal limit. Of a pulse or a blood count it does not say which way.
measures that can be positive: >
  troponin, sensitive_troponin, ck_mb, bnp, pro_bnp, ejection_fraction, d_dimer, tryptase, crp, esr, ferritin,
  procalcitonin, alanine_aminotransferase, spinal_protein, spinal_cells
reading range: high range, low range, ref, reference, range, normal, nl, nml, norm, uln, upper limit, of normal, is, value, values, interval, nr
reading time: am, pm, hours, hour, hrs, minutes, mins, min later, days, day, weeks, months, years, st, nd, rd, th
# A number that is followed by one of these, and not by the measure's own unit, is about something else.
reading other unit: "%, mg, ml, cc, lb, lbs, kg, cm, mm, times, x, min, sec, seconds, wk, wks, yr, points, doses, sets"
