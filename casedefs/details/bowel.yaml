# The details of a series of intussusception.

details:
  bowel_signs:
    label: Signs
    each of:
      vomiting: vomiting, bilious_vomiting
      blood in the stool: currant_jelly_stool, blood_per_rectum, bloody_diarrhoea
      abdominal pain: abdominal_pain, drawing_up_legs
      lethargy: lethargy
      abdominal mass: abdominal_mass

  enema:
    label: Air or contrast enema
    first of:
      - "yes":
          - {found: [contrast_enema, enema], unless: [only_planned, not_needed]}
          - {named: contrast_enema, beside: {led by: "reduced (by|with|w /)", words between: 1}}  # "could not be reduced by enema"
      - "no": {named: contrast_enema, beside: not_needed}

  surgery:
    whether: bowel_surgery
    unless: only_planned, a_surgeon
    no beside: not_needed

  bowel_resection:
    whether: bowel_resection
    unless: only_planned
    no beside: not_needed

surroundings:
  a_surgeon:
    led by: pediatric, peds, consulted, seen by
    followed by: consult, consulted, consultation, service, team, was (consulted|called)
    words between: 0

terms:
  bowel_resection:
    phrases: >
      resection, resected, hemicolectomy, colectomy, ileocecectomy, ileocolectomy, ileectomy,
      (bowel|intestine|intestines|colon|ileum) (was|were|) removed, (removal|remove|removed) (of|) (part of|portion of|) (bowel|intestine|intestines|colon|ileum)
    coded: Intestinal resection, Small intestinal resection, Colectomy, Ileectomy, Ileocolectomy
