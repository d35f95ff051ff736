format: 1
title: Acute intussusception
version: 2
citation: Bines et al., Vaccine 2004;22:569-74
logic: partly checked
source: >
  The major and minor criteria were checked against a reprinted table (BMC Gastroenterol 2013;13:95, table 1), and the
  levels against the Open Syndrome entry. The footnotes (ultrasound signs, blood in diarrhoea, counting bile-stained
  vomiting once) were not checked, nor was anything against the paper itself.
notes: >
  Wider than Brighton's wording at level 1: a named intussusception that was operated on or reduced is taken to have been
  seen, unless the bowel was normal or it reduced by itself. An enema with no result counts only in the sentence of a firm
  diagnosis. Narrower at level 3: vomiting, pallor and lethargy in a baby boy are everyday complaints, so it also needs the
  diagnosis, bile-stained vomit, a blocked bowel, or abdominal pain with no fever, diarrhoea or other illness. From 5 years,
  or with no age, every level needs the diagnosis. Drawing up the legs stands for abdominal pain, and any shock for
  hypovolaemic shock. With no diagnosis, a gut infection, a milk allergy or a search that found no intussusception bars a
  level.
risk window: 1 to 21

terms: >
  intussusception, invagination_on_enema, surgical_reduction, invagination_on_imaging, abdominal_mass, bilious_vomiting,
  abdominal_distension, abnormal_bowel_sounds, abnormal_gas_pattern, bowel_obstruction, currant_jelly_stool,
  blood_per_rectum, abdominal_pain, drawing_up_legs, vomiting, lethargy, pallor

diagnosis: intussusception
diagnosis unless:
  - label: the diagnosis was changed to another
    all of:
      - diagnosis_revised
      - in the text: intussusception
      - without: [in one sentence: [diagnosis_revised, intussusception]]
related: bowel_obstruction, currant_jelly_stool
treatment: contrast_enema, surgical_reduction
mimics: other_bowel_blockage
systems:
  - {label: obstruction, any of: [bilious_vomiting, abdominal_distension, abnormal_gas_pattern]}
  - {label: invagination, any of: [invagination_major, invagination_on_enema, surgical_reduction]}
  - {label: rectal bleeding, any of: blood_per_rectum}

criteria:
  one_illness:
    label: the signs of one illness
    signs together: 7 days
    assume: aefi found nothing that puts the signs over a week apart.
  no_other_blockage:
    label: no other cause was found instead
    none of:
      - label: another cause of blockage
        all of: [firmly: other_bowel_blockage, without: [surgical_reduction, invagination_on_enema]]
      - label: another cause of blood in the stool
        all of: [firmly: other_cause_of_bloody_stool, without: [intussusception, invagination_major]]
      - {label: intussusception was looked for and not found, none of: intussusception}
    assume: aefi found no other cause, such as volvulus or a gut infection.
  young_or_named:
    label: a young child, or a named intussusception
    any of: [intussusception, age under: 5]
  enema_not_normal:
    label: the enema was not said to be normal
    any of: invagination_on_enema
    assume: aefi found no word that the enema, which is told with the diagnosis, was normal.
  demonstrated:
    label: invagination shown at surgery, by enema or at autopsy
    ask: Was the intussusception seen or reduced by an enema, or at surgery?
    any of:
      - invagination_at_autopsy
      - all of: [intussusception, any of: [invagination_on_enema, surgical_reduction]]
      - all of: [firmly: intussusception, firmly: bowel_surgery, without: normal_bowel_at_surgery]
      - all of: [firmly: intussusception, in one sentence: [intussusception, contrast_enema], enema_not_normal]
      - all of: [intussusception, reduction, without: spontaneous_reduction]
      - all of: [invagination_on_imaging, any of: [invagination_on_enema, surgical_reduction]]
  obstruction_major:
    label: major criterion, obstruction
    ask: Was the vomit bile-stained, with a distended abdomen and abnormal bowel sounds, or fluid levels and dilated loops on X-ray?
    all of:
      - bilious_vomiting
      - any of:
          - all of: abdominal_distension, abnormal_bowel_sounds
          - all of: fluid_levels, dilated_bowel_loops
  invagination_major:
    label: major criterion, invagination
    ask: Was a mass felt in the abdomen or rectum, or seen on ultrasound, CT or X-ray?
    any of: abdominal_mass, invagination_on_imaging
  bleeding_major:
    label: major criterion, bleeding from the bowel
    ask: Was there blood from the rectum, or redcurrant-jelly stool?
    any of: blood_per_rectum
  # Blood that is mixed with diarrhoea suggests infection, and cannot be the only major criterion.
  bleeding_without_diarrhoea:
    any of:
      - currant_jelly_stool
      - all of: [blood_per_rectum, without: [diarrhoea, bloody_diarrhoea]]
  gas_pattern_besides:
    label: an abnormal gas pattern, where examination alone shows the obstruction
    all of: abnormal_gas_pattern, abdominal_distension, abnormal_bowel_sounds
  baby_boy:
    label: a boy under 1 year
    all of: [age under: 1, sex: M]
  colic:
    label: abdominal pain
    any of: abdominal_pain, drawing_up_legs
  any_vomiting:
    label: vomiting
    any of: vomiting, bilious_vomiting

levels:
  1: {all of: [one_illness, no_other_blockage, demonstrated]}
  2:
    all of:
      - one_illness, no_other_blockage, young_or_named
      - any of:
          - at least: 2
            of: obstruction_major, invagination_major, bleeding_major
          - all of:
              - any of: invagination_major, bleeding_without_diarrhoea
              - at least: 3
                of: baby_boy, colic, any_vomiting, lethargy, pallor, uncompensated_shock, abnormal_gas_pattern
          # The vomiting and the X-ray that make this major criterion do not count again.
          - all of:
              - obstruction_major
              - at least: 3
                of: baby_boy, colic, lethargy, pallor, uncompensated_shock, gas_pattern_besides
  3:
    all of:
      - one_illness, no_other_blockage, young_or_named
      - any of:
          - intussusception, bilious_vomiting, bowel_obstruction
          - all of: [abdominal_pain, without: [diarrhoea, fever, other_illness, hhe, anaphylaxis]]
      - at least: 4
        of: baby_boy, colic, any_vomiting, lethargy, pallor, uncompensated_shock, abnormal_gas_pattern
