# FDA's quarterly ASCII files. A primaryid is one version of a case. Until 2012 it was called ISR.
name: FAERS quarterly files
registry: FAERS
reports in: DEMO
recognised by:
  - primaryid, caseid, caseversion
  - ISR, CASE
withdrawn in: (DELETE\d\dQ\d|DeletedCases)\w*\.txt
passed over: (STAT|SIZE)\d\dQ\d
joined by: [primaryid, ISR]
id: [caseid, CASE]
version: [caseversion, FOLL_SEQ]
age_unit: {column: age_cod, values: {DEC: decades}}
age_group: {column: age_grp, values: {N: neonate, I: infant, C: child, T: adolescent, A: adult, E: elderly}}
sex: [{column: sex, values: {NS: ""}}, {column: gndr_cod, values: {NS: ""}}]
onset_date: event_dt
received_date: [init_fda_dt, fda_dt]
death_date: death_dt
country: [occr_country, reporter_country]
reporter_kind:
  column: occp_cod
  values: {MD: physician, PH: pharmacist, HP: other health professional, OT: other health professional, LW: lawyer, CN: consumer}
no evidence: [lit_ref, mfr_sndr, dose_vbm, dose_form, prod_ai, route, drugname, indi_pt, drug_rec_act]

tables:
  REAC:
    recognised by: ["primaryid, pt", "ISR, PT"]
    joined by: [primaryid, ISR]
    coded: pt
  DRUG, suspect:
    recognised by: ["primaryid, drugname", "ISR, DRUGNAME"]
    unless: {role_cod: "C, I, DN"}  # concomitant, interacting, not given
    joined by: [primaryid, ISR]
    item number: drug_seq
    vaccine: drugname
    lot: [lot_num, lot_nbr]
    route: route
  DRUG, others:
    recognised by: ["primaryid, drugname", "ISR, DRUGNAME"]
    where: {role_cod: "C, I"}
    joined by: [primaryid, ISR]
    medicines: drugname
  THER:
    recognised by: ["primaryid, start_dt", "ISR, START_DT"]
    joined by: [primaryid, ISR]
    item number: [dsg_drug_seq, drug_seq]
    dose_date: [start_dt, end_dt]  # the first dose and the last
  OUTC:
    recognised by: ["primaryid, outc_cod", "primaryid, outc_code", "ISR, OUTC_COD"]
    joined by: [primaryid, ISR]
    serious_because:
      column: [outc_cod, outc_code]
      values: {DE: died, LT: life-threatening, HO: hospitalised, DS: disabled, CA: birth defect, RI: serious, OT: serious}
  # An indication is why a product was given, and no event.
  INDI:
    recognised by: ["primaryid, indi_pt", "ISR, INDI_PT"]
    joined by: [primaryid, ISR]
  RPSR:
    recognised by: ["primaryid, rpsr_cod", "ISR, RPSR_COD"]
    joined by: [primaryid, ISR]
