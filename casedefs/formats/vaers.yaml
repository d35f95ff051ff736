# A VAERS download. Files in this folder are mappings, as docs/mappings.md describes them.
# Most of VAERS's headings are known in any table, so they need no line here.
name: VAERS
registry: VAERS
reports in: VAERSDATA
recognised by: VAERS_ID
dates: month-first
text: SYMPTOM_TEXT
# Older downloads count the doses before this one.
dose: &dose [VAX_DOSE_SERIES, {column: VAX_DOSE, plus: 1}]

# These are joined by id alone, since the reports of a case are merged whatever their ORDER.
tables:
  SYMPTOMS:
    recognised by: VAERS_ID, SYMPTOM1, SYMPTOM2, SYMPTOM3, SYMPTOM4, SYMPTOM5
    joined by: VAERS_ID
    coded: [SYMPTOM1, SYMPTOM2, SYMPTOM3, SYMPTOM4, SYMPTOM5]
  VAX:
    recognised by: VAERS_ID, VAX_NAME, VAX_LOT
    joined by: VAERS_ID
    vaccine: VAX_NAME
    vaccine_type: VAX_TYPE
    manufacturer: VAX_MANU
    lot: VAX_LOT
    dose: *dose
    route: VAX_ROUTE
    site: VAX_SITE
