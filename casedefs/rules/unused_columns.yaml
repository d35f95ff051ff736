# When a column that no field uses may hold evidence, so that the user is told. Each part has words that mark its headings.
headings:
  text: narrative, narratives, story, summary, comment, comments, note, notes, remarks, details, description, symptom, symptoms, signs, diagnosis, course, verbatim, happened, autopsy, followup
  laboratory: lab, labs, laboratory, test, tests, investigation, investigations, troponin, tryptase, platelet, platelets, ecg, ekg, echo, mri, csf
  coded: meddra, pt, pts, llt, preferred, reaction, reactions, event, events, aefi

# A heading with one of these is about something else: "Date of reaction", "MedDRA version".
but not: date, dt, time, version, id, number, count, complete, age, outcome, duration, type, soc, hlt, hlgt, address, name

# Whatever its heading, a column with a cell of so many words looks like a narrative.
words: 8

# And one with a number before such a unit looks like laboratory text.
units: ng/ml, ng/l, pg/ml, ug/l, µg/l, mcg/l, mg/l, mg/dl, g/l, g/dl, mmol/l, u/l, iu/l, mmhg, k/ul, /ul, /mm3, x10

# A row of a few words with no figure, one of them among these, may be the header of a second table.
id headings: id, ref, reference, case, record, number, nr, key
