# MHRA's interactive Drug Analysis Profiles. Each substance has its own files, which number their cases from 1.
name: MHRA iDAP
registry: iDAP
reports in: case
recognised by: ADR, NONSERIOUS_SERIOUS_FATAL_NSF, SEX
numbered within: (.+?)[ _-](?:case|event|drug)
passed over: _(info|summary)\.csv
id: ADR
vaccine: (file name)
age_group:
  column: AGE_10  # the first year of a decade
  values: {0: 0-9, 10: 10-19, 20: 20-29, 30: 30-39, 40: 40-49, 50: 50-59, 60: 60-69, 70: 70-79, 80: 80-89, 90: 90+, 100: 100+, 110: 110+}
serious: {column: NONSERIOUS_SERIOUS_FATAL_NSF, values: {N: "no", S: "yes", F: ""}}
died: {column: NONSERIOUS_SERIOUS_FATAL_NSF, values: {N: "no", S: "no", F: "yes"}}
reporter_kind:
  - {column: HCP_YN, values: {Y: health professional, N: ""}}
  - {column: CONSUMER_YN, values: {Y: consumer, N: ""}}
no evidence: [HLT, HLGT, SOC_ABBREV, ROUTE]

tables:
  event:
    recognised by: ADR, PT
    joined by: ADR
    coded: PT
    died: FATAL_YN
  drug:
    recognised by: ADR, ROUTE, MULTICONST
    joined by: ADR
