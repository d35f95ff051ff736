# What `aefi example` makes. Everything here is made up: the vaccines, makers, counts, doses and rates.
# docs/investigation.md quotes the results, and its test fails if a change here alters them.
seed: 1
first day: 2023-01-02
last day: 2024-06-30  # of receipt. The seven days after it go to next_week.csv

vaccines:
  Alderix: {maker: Madeup Biologics, doses: 2}
  Birchavax: {maker: Nonesuch Pharma, doses: 1}
  Cedrivax: {maker: Fictiva Labs, doses: 1}
  Damsonix: {maker: Nonesuch Pharma, doses: 3}
  Elmavax: {maker: Madeup Biologics, doses: 3}
  Firrovax: {maker: Fictiva Labs, doses: 2}
  Gorsevax: {maker: Nonesuch Pharma, doses: 2}

# Who gets what, and how common that visit is. Birchavax is the bystander: it is mostly given with Alderix.
visits:
  - {vaccines: Alderix, ages: 12 to 29, weight: 5}
  - {vaccines: "Alderix, Birchavax", ages: 12 to 29, weight: 6}
  - {vaccines: Birchavax, ages: 12 to 29, weight: 3}
  - {vaccines: Cedrivax, ages: 12 to 29, weight: 16}
  - {vaccines: Damsonix, ages: 12 to 29, weight: 18}
  - {vaccines: "Cedrivax, Damsonix", ages: 12 to 29, weight: 4}
  - {vaccines: Cedrivax, ages: 30 to 88, weight: 16}
  - {vaccines: Gorsevax, ages: 50 to 88, weight: 9}
  - {vaccines: "Cedrivax, Gorsevax", ages: 50 to 88, weight: 3}
  - {vaccines: Elmavax, ages: 1 to 5, weight: 7}
  - {vaccines: Firrovax, ages: 1 to 5, weight: 6}
  - {vaccines: "Elmavax, Firrovax", ages: 1 to 5, weight: 7}

# How many reports tell each story of stories.yaml. A story can follow any visit of its ages, unless `after` names a vaccine.
draws:
  - {story: sore arm, reports: 800}
  - {story: feverish, reports: 620}
  - {story: rash, reports: 260}
  - {story: faint, reports: 250}
  - {story: upset stomach, reports: 190}
  - {story: shoulder, reports: 110}
  - {story: error, reports: 230}
  - {story: unsettled child, reports: 380}
  - {story: hives, reports: 60}
  - {story: anaphylaxis, reports: 22}
  - {story: febrile seizure, reports: 24}
  - {story: low platelets, reports: 5}
  - {story: gbs, reports: 4}
  - {story: facial palsy, reports: 7}
  - {story: in Spanish, reports: 2}
  # Near misses
  - {story: panic, reports: 45}
  - {story: chest wall pain, reports: 14}
  - {story: heart attack, reports: 4}
  - {story: myocarditis feared, reports: 3}
  # The myocarditis that would have happened anyway
  - {story: myocarditis on MRI, reports: 3}
  - {story: myocarditis by troponin, reports: 5}
  # The planted signal
  - {story: myocarditis on MRI, reports: 12, after: Alderix, from: 2024-03-01, share male: 0.8}
  - {story: myocarditis by troponin, reports: 10, after: Alderix, from: 2024-03-01, share male: 0.8}
  - {story: myocarditis not named, reports: 4, after: Alderix, from: 2024-03-01, share male: 0.8}
  - {story: myocarditis only named, reports: 4, after: Alderix, from: 2024-03-01, share male: 0.8}

# The first report of each of these stories is sent again under another id, with these words in front.
duplicates:
  stories: myocarditis on MRI, myocarditis by troponin, anaphylaxis, febrile seizure
  opening: Forwarded by the manufacturer.

# Next week, the first report of this story gets a follow-up.
follow-up: {of: myocarditis only named, story: hospital records}

# The definition for which decisions.csv gives the stories' decisions.
reviewed for: myocarditis

doses: |
  vaccine,sex,from,to,doses,source
  Alderix,F,2023-01-01,2024-02-29,70000,made up
  Alderix,M,2023-01-01,2024-02-29,68000,made up
  Alderix,F,2024-03-01,2024-06-30,21000,made up
  Alderix,M,2024-03-01,2024-06-30,20000,made up

background: |
  definition,sex,per_100000_years,source
  myocarditis,F,6,made up: not a real rate
  myocarditis,M,18,made up: not a real rate
