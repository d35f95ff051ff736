# The vaccines that a narrative may name. words.yaml says how phrases are written.
words:
  COVID: covid (19|), covid19, sars cov 2, coronavirus, corona
  PFIZER: pfizer, phizer, pfiser, pfzier, pfeizer
  JANSSEN: janssen, jansen, jannsen, janssen ' s, j & j, j and j, j / j, jnj, johnson (&|and) johnson
  RIVAL: PFIZER (/|) (biontech|), moderna, JANSSEN
  QUAD: quadrivalent, quad, qiv
  LIVE: (virus|) (live|recombinant|inactivated|)
  WITH: (virus vaccine (live|)|) (COMMA|+|/|BRACKET + BRACKET|) (and|)

# On a form, these say nothing.
unstated: UNK, UNKNOWN, UNKNOWN MANUFACTURER, VACCINE NOT SPECIFIED (NO BRAND NAME)

# A vaccine is no suspect if it is an earlier one, one given alongside, a planned one or somebody else's.
suspect:
  not after: >
    (concomitant*|concurrent*|historical|previously|PAST|allerg* to|prior VACCINE|previous VACCINE|past VACCINE|other VACCINE) ...,
    (same|similar) reaction* ..., RIVAL or, RIVAL or PFIZER (/|), (typically|usually|normally|not to (take|get|have)) ..., like (a|the) _ _, like " _, no reaction* to _,
    (previous|prior|past|earlier|last year ' s|instead of|rather than|unlike|similar to) (the|a|dose of|doses of|),
    (not|never|didn ' t) (yet|) (RECEIVED|receive|get|have|take|been vaccinated with|) (the|a|an|any|his|her|my|),
    (wish|should have) ..., (than|as) (when|with|after) _ _ _ _, (every|each) year _ _ _ _,
    (will|would|should|to|for) (get|receive|take) _ _, (scheduled|due) for _ _, SOMEBODY_ELSE _ RECEIVED _ _,
    YEARS_AGO (COMMA|) _ _ _ _ _, (called|contacted|contact|call|notified|reported to|employee of|received by)
  not before: >
    _ _ _ _ _ ((years|yrs|year) (ago|earlier|before|prior)|in the past|last year), (sponsored|employee|representative|drug safety|medical information|reference),
    (titer*|titre*|antibod*|igg|igm|meningitis|disease|infection), (COMMA _|) in past, or RIVAL

# By what they protect against. Names, type codes and makers are spelt as in VAERS, so that they group with its forms.
# A brand has its latest maker. A product with no maker stands for any brand.
# "maker called" lets the maker's name alone stand for this product, unless the text names another that it makes.
# Where two names begin at the same word, the first in this file counts, so combinations come first.
products:
  diphtheria + tetanus + pertussis + hepatitis b + polio + hib:
    DTAP+IPV+HIB+HEPB (VAXELIS):
      type: DTPPVHBHPB
      maker: MSP VACCINE COMPANY
      called: vaxelis
    DTAP+IPV+HEPB+HIB (INFANRIX HEXA):
      type: 6VAX-F
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: infanrix hexa
  diphtheria + tetanus + pertussis + hepatitis b + polio:
    DTAP + HEPB + IPV (PEDIARIX):
      type: DTAPHEPBIP
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: pediarix
  diphtheria + tetanus + pertussis + polio + hib:
    DTAP + IPV + HIB (PENTACEL):
      type: DTAPIPVHIB
      maker: SANOFI PASTEUR
      called: pentacel
  diphtheria + tetanus + pertussis + polio:
    DTAP + IPV (KINRIX):
      type: DTAPIPV
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: kinrix
    DTAP + IPV (QUADRACEL):
      type: DTAPIPV
      maker: SANOFI PASTEUR
      called: quadracel
  diphtheria + tetanus + pertussis + hib:
    DTAP + HIB (TRIHIBIT):
      type: DTAPH
      maker: SANOFI PASTEUR
      called: trihibit
    DTP + HIB (TETRAMUNE):
      type: DTPHIB
      maker: PFIZER\WYETH
      called: tetramune
  diphtheria + tetanus + pertussis:
    DTAP (INFANRIX):
      type: DTAP
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: infanrix
    DTAP (DAPTACEL):
      type: DTAP
      maker: SANOFI PASTEUR
      called: daptacel
    DTAP (TRIPEDIA):
      type: DTAP
      maker: SANOFI PASTEUR
      called: tripedia
    DTAP (ACEL-IMUNE):
      type: DTAP
      maker: PFIZER\WYETH
      called: acel imune, acelimune
    TDAP (ADACEL):
      type: TDAP
      maker: SANOFI PASTEUR
      called: adacel
    TDAP (BOOSTRIX):
      type: TDAP
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: boostrix
    DTAP (NO BRAND NAME):
      type: DTAP
      called: dtap
    TDAP (NO BRAND NAME):
      type: TDAP
      called: tdap
    DTP (NO BRAND NAME):
      type: DTP
      called: dtp, dpt
  diphtheria + tetanus:
    TD ADSORBED (TENIVAC):
      type: TD
      maker: SANOFI PASTEUR
      called: tenivac
    TD ADSORBED (DECAVAC):
      type: TD
      maker: SANOFI PASTEUR
      called: decavac
    TD ADSORBED (NO BRAND NAME):
      type: TD
      called: td, tetanus (and|/|) diphtheria (toxoid*|VACCINE)
    DT ADSORBED (NO BRAND NAME):
      type: DT
      called: dt VACCINE
  tetanus:
    TETANUS TOXOID (NO BRAND NAME):
      type: TTOX
      called: tetanus toxoid
  measles + mumps + rubella + varicella:
    MEASLES + MUMPS + RUBELLA + VARICELLA (PROQUAD):
      type: MMRV
      maker: MERCK & CO. INC.
      called: proquad
    MEASLES + MUMPS + RUBELLA + VARICELLA (NO BRAND NAME):
      type: MMRV
      called: mmrv
  measles + mumps + rubella:
    MEASLES + MUMPS + RUBELLA (MMR II):
      type: MMR
      maker: MERCK & CO. INC.
      called: (mmr|m m r) ii, mmrii
    MEASLES + MUMPS + RUBELLA (PRIORIX):
      type: MMR
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: priorix
    MEASLES + MUMPS + RUBELLA (NO BRAND NAME):
      type: MMR
      called: mmr, measles WITH mumps WITH rubella LIVE VACCINE
  measles:
    MEASLES (ATTENUVAX):
      type: MEA
      maker: MERCK & CO. INC.
      called: attenuvax
    MEASLES (NO BRAND NAME):
      type: MEA
      called: measles LIVE VACCINE
  mumps:
    MUMPS (NO BRAND NAME):
      type: MU
      called: mumps LIVE VACCINE
  rubella:
    RUBELLA (MERUVAX II):
      type: RUB
      maker: MERCK & CO. INC.
      called: meruvax
    RUBELLA (NO BRAND NAME):
      type: RUB
      called: rubella LIVE VACCINE
  zoster:
    ZOSTER (SHINGRIX):
      type: VARZOS
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: shingrix
    ZOSTER LIVE (ZOSTAVAX):
      type: VARZOS
      maker: MERCK & CO. INC.
      called: zostavax
    ZOSTER (NO BRAND NAME):
      type: VARZOS
      called: (zoster|shingles) VACCINE
  varicella:
    VARICELLA (VARIVAX):
      type: VARCEL
      maker: MERCK & CO. INC.
      called: varivax, oka / merck
    VARICELLA (NO BRAND NAME):
      type: VARCEL
      called: (varicella|chicken pox|chickenpox) LIVE VACCINE
  hepatitis a + hepatitis b:
    HEP A + HEP B (TWINRIX):
      type: HEPAB
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: twinrix
  hib + hepatitis b:
    HIB + HEP B (COMVAX):
      type: HBHEPB
      maker: MERCK & CO. INC.
      called: comvax
  hepatitis a:
    HEP A (HAVRIX):
      type: HEPA
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: havrix
    HEP A (VAQTA):
      type: HEPA
      maker: MERCK & CO. INC.
      called: vaqta
    HEP A (NO BRAND NAME):
      type: HEPA
      called: (hepatitis a|hep a|hepa) LIVE VACCINE
  hepatitis b:
    HEP B (ENGERIX-B):
      type: HEP
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: engerix (b|)
    HEP B (RECOMBIVAX HB):
      type: HEP
      maker: MERCK & CO. INC.
      called: recombivax (hb|)
    HEP B (HEPLISAV-B):
      type: HEP
      maker: DYNAVAX TECHNOLOGIES CORPORATION
      called: heplisav (b|)
    HEP B (NO BRAND NAME):
      type: HEP
      called: (hepatitis b|hep b|hepb|hbv) LIVE VACCINE
  hib:
    HIB (ACTHIB):
      type: HIBV
      maker: SANOFI PASTEUR
      called: acthib, act hib
    HIB (PEDVAXHIB):
      type: HIBV
      maker: MERCK & CO. INC.
      called: pedvaxhib, pedvax (hib|)
    HIB (HIBERIX):
      type: HIBV
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: hiberix
    HIB (HIBTITER):
      type: HIBV
      maker: PFIZER\WYETH
      called: hibtiter, hib titer VACCINE
    HIB (NO BRAND NAME):
      type: HIBV
      called: hib
  polio:
    POLIO VIRUS, INACT. (IPOL):
      type: IPV
      maker: SANOFI PASTEUR
      called: ipol
    POLIO VIRUS, ORAL (ORIMUNE):
      type: OPV
      maker: PFIZER\WYETH
      called: orimune
    POLIO VIRUS, ORAL (NO BRAND NAME):
      type: OPV
      called: opv, oral polio* LIVE VACCINE
    POLIO VIRUS, INACT. (NO BRAND NAME):
      type: IPV
      called: ipv, inactivated polio* LIVE VACCINE
  pneumococcus:
    PNEUMO (PREVNAR13):
      type: PNC13
      maker: PFIZER\WYETH
      called: (prevnar|prevenar|pcv) 13, prevnar13, pcv13
    PNEUMO (PREVNAR20):
      type: PNC20
      maker: PFIZER\WYETH
      called: (prevnar|prevenar|pcv) 20, prevnar20, pcv20
    PNEUMO (VAXNEUVANCE):
      type: PNC15
      maker: MERCK & CO. INC.
      called: vaxneuvance, pcv15
    PNEUMO (PREVNAR):
      type: PNC
      maker: PFIZER\WYETH
      called: prevnar, prevenar, pcv7
    PNEUMO (PNEUMOVAX):
      type: PPV
      maker: MERCK & CO. INC.
      called: pneumovax (23|), pneumovax23
    PNEUMO (PNU-IMUNE):
      type: PPV
      maker: PFIZER\WYETH
      called: pnu (imune|immune)
    PNEUMO (NO BRAND NAME):
      type: PPV
      called: ppsv23, ppv23, ppsv, (pneumococcal|pneumonia|pneumo) (polysaccharide|) VACCINE
  meningococcus acwy:
    MENINGOCOCCAL CONJUGATE (MENACTRA):
      type: MNQ
      maker: SANOFI PASTEUR
      called: menactra
    MENINGOCOCCAL CONJUGATE (MENVEO):
      type: MNQ
      maker: NOVARTIS VACCINES AND DIAGNOSTICS
      called: menveo
    MENINGOCOCCAL CONJUGATE (MENQUADFI):
      type: MNQ
      maker: SANOFI PASTEUR
      called: menquadfi
    MENINGOCOCCAL (MENOMUNE):
      type: MEN
      maker: SANOFI PASTEUR
      called: menomune
    MENINGOCOCCAL CONJUGATE (NO BRAND NAME):
      type: MNQ
      called: menacwy, mcv4
  meningococcus b:
    MENINGOCOCCAL B (BEXSERO):
      type: MENB
      maker: NOVARTIS VACCINES AND DIAGNOSTICS
      called: bexsero
    MENINGOCOCCAL B (TRUMENBA):
      type: MENB
      maker: PFIZER\WYETH
      called: trumenba
  meningococcus acwy + meningococcus b:
    MENINGOCOCCAL (NO BRAND NAME):
      type: MEN
      called: (meningococcal|meningitis) VACCINE
  papillomavirus:
    HPV (GARDASIL 9):
      type: HPV9
      maker: MERCK & CO. INC.
      called: gardasil 9, gardasil9, hpv9
    HPV (GARDASIL):
      type: HPV4
      maker: MERCK & CO. INC.
      called: gardasil, hpv4
    HPV (CERVARIX):
      type: HPV2
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: cervarix
    HPV (NO BRAND NAME):
      type: HPVX
      called: (hpv|papillomavirus) VACCINE
  rotavirus:
    ROTAVIRUS (ROTATEQ):
      type: RV5
      maker: MERCK & CO. INC.
      called: rotateq
    ROTAVIRUS (ROTARIX):
      type: RV1
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: rotarix
    ROTAVIRUS (ROTASHIELD):
      type: RV
      maker: PFIZER\WYETH
      called: rotashield
    ROTAVIRUS (NO BRAND NAME):
      type: RVX
      called: rotavirus VACCINE
  influenza:
    INFLUENZA (SEASONAL) (FLUZONE HIGH-DOSE QUADRIVALENT):
      type: FLU4
      maker: SANOFI PASTEUR
      called: fluzone (high dose|hd) QUAD
    INFLUENZA (SEASONAL) (FLUZONE HIGH-DOSE):
      type: FLU3
      maker: SANOFI PASTEUR
      called: fluzone (high dose|hd)
    INFLUENZA (SEASONAL) (FLUZONE QUADRIVALENT):
      type: FLU4
      maker: SANOFI PASTEUR
      called: fluzone QUAD
    INFLUENZA (SEASONAL) (FLUZONE):
      type: FLU3
      maker: SANOFI PASTEUR
      called: fluzone
    INFLUENZA (SEASONAL) (FLUARIX QUADRIVALENT):
      type: FLU4
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: fluarix QUAD
    INFLUENZA (SEASONAL) (FLUARIX):
      type: FLU3
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: fluarix
    INFLUENZA (SEASONAL) (FLULAVAL QUADRIVALENT):
      type: FLU4
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: flulaval QUAD
    INFLUENZA (SEASONAL) (FLULAVAL):
      type: FLU3
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: flulaval
    INFLUENZA (SEASONAL) (AFLURIA QUADRIVALENT):
      type: FLU4
      maker: SEQIRUS, INC.
      called: afluria QUAD
    INFLUENZA (SEASONAL) (AFLURIA):
      type: FLU3
      maker: SEQIRUS, INC.
      called: afluria
    INFLUENZA (SEASONAL) (FLUAD QUADRIVALENT):
      type: FLUA4
      maker: SEQIRUS, INC.
      called: fluad QUAD
    INFLUENZA (SEASONAL) (FLUAD):
      type: FLUA3
      maker: SEQIRUS, INC.
      called: fluad
    INFLUENZA (SEASONAL) (FLUCELVAX QUADRIVALENT):
      type: FLUC4
      maker: SEQIRUS, INC.
      called: flucelvax QUAD
    INFLUENZA (SEASONAL) (FLUCELVAX):
      type: FLUC3
      maker: SEQIRUS, INC.
      called: flucelvax
    INFLUENZA (SEASONAL) (FLUBLOK QUADRIVALENT):
      type: FLUR4
      maker: PROTEIN SCIENCES CORPORATION
      called: flublok QUAD
    INFLUENZA (SEASONAL) (FLUBLOK):
      type: FLUR3
      maker: PROTEIN SCIENCES CORPORATION
      called: flublok
    INFLUENZA (SEASONAL) (FLUMIST QUADRIVALENT):
      type: FLUN4
      maker: MEDIMMUNE VACCINES, INC.
      called: flumist QUAD
    INFLUENZA (SEASONAL) (FLUMIST):
      type: FLUN3
      maker: MEDIMMUNE VACCINES, INC.
      called: flumist, flu mist
    INFLUENZA (SEASONAL) (FLUVIRIN):
      type: FLU3
      maker: NOVARTIS VACCINES AND DIAGNOSTICS
      called: fluvirin
    INFLUENZA (SEASONAL) (FLUSHIELD):
      type: FLU3
      maker: PFIZER\WYETH
      called: flushield, flu shield
    INFLUENZA (SEASONAL) (NO BRAND NAME):
      type: FLUX
      called: (influenza|flu) LIVE VACCINE
  covid-19:
    COVID19 (COVID19 (PFIZER-BIONTECH BIVALENT)):
      type: COVID19-2
      maker: PFIZER\BIONTECH
      called: PFIZER (biontech|) (COVID|) (VACCINE|) (COMMA|) bivalent, bivalent PFIZER
    COVID19 (COVID19 (MODERNA BIVALENT)):
      type: COVID19-2
      maker: MODERNA
      called: moderna (COVID|) (VACCINE|) (COMMA|) bivalent, bivalent moderna
    COVID19 (COVID19 (PFIZER-BIONTECH)):
      type: COVID19
      maker: PFIZER\BIONTECH
      called: (PFIZER (/|)|) biontech, PFIZER COVID, comirnaty, bnt162b2, bnt 162b2, tozinameran
      maker called: PFIZER
    COVID19 (COVID19 (MODERNA)):
      type: COVID19
      maker: MODERNA
      called: moderna COVID, spikevax, mrna 1273, mrna1273, elasomeran
      maker called: moderna, maderna, modera
    COVID19 (COVID19 (JANSSEN)):
      type: COVID19
      maker: JANSSEN
      called: JANSSEN COVID, ad26, ad . 26, jcovden
      maker called: JANSSEN
    COVID19 (COVID19 (NOVAVAX)):
      type: COVID19
      maker: NOVAVAX
      called: nuvaxovid, nvx cov2373
      maker called: novavax
    COVID19 (COVID19 (ASTRAZENECA)):
      type: COVID19
      maker: ASTRAZENECA
      called: vaxzevria, covishield, chadox1, azd1222
      maker called: astrazeneca, astra zeneca
    COVID19 (COVID19 (UNKNOWN)):
      type: COVID19
      called: COVID (mrna|) (VACCINE|dose|# FIGURE)
  respiratory syncytial virus:
    RSV (ABRYSVO):
      type: RSV
      maker: PFIZER\WYETH
      called: abrysvo
    RSV (AREXVY):
      type: RSV
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: arexvy
    RSV (MRESVIA):
      type: RSV
      maker: MODERNA
      called: mresvia
    RSV (NO BRAND NAME):
      type: RSV
      called: rsv VACCINE
  anthrax:
    ANTHRAX (BIOTHRAX):
      type: ANTH
      maker: EMERGENT BIOSOLUTIONS
      called: biothrax
    ANTHRAX (NO BRAND NAME):
      type: ANTH
      called: anthrax (VACCINE|series)
  smallpox:
    SMALLPOX (DRYVAX):
      type: SMALL
      maker: PFIZER\WYETH
      called: dryvax
    SMALLPOX (ACAM2000):
      type: SMALL
      maker: EMERGENT BIOSOLUTIONS
      called: acam2000, acam 2000
    SMALLPOX + MONKEYPOX (JYNNEOS):
      type: SMALLMNK
      maker: BAVARIAN NORDIC
      called: jynneos, imvanex, imvamune
    SMALLPOX (NO BRAND NAME):
      type: SMALL
      called: (smallpox|small pox) VACCINE
  rabies:
    RABIES (IMOVAX):
      type: RAB
      maker: SANOFI PASTEUR
      called: imovax rabies
    RABIES (RABAVERT):
      type: RAB
      maker: NOVARTIS VACCINES AND DIAGNOSTICS
      called: rabavert
    RABIES (NO BRAND NAME):
      type: RAB
      called: rabies VACCINE
  typhoid:
    TYPHOID VI POLYSACCHARIDE (TYPHIM VI):
      type: TYP
      maker: SANOFI PASTEUR
      called: typhim (vi|)
    TYPHOID LIVE ORAL TY21A (VIVOTIF):
      type: TYP
      maker: BERNA BIOTECH, LTD
      called: vivotif
    TYPHOID VI POLYSACCHARIDE (NO BRAND NAME):
      type: TYP
      called: typhoid VACCINE
  yellow fever:
    YELLOW FEVER (YF-VAX):
      type: YF
      maker: SANOFI PASTEUR
      called: yf vax
    YELLOW FEVER (STAMARIL):
      type: YF
      maker: SANOFI PASTEUR
      called: stamaril
    YELLOW FEVER (NO BRAND NAME):
      type: YF
      called: yellow fever VACCINE
  japanese encephalitis:
    JAPANESE ENCEPHALITIS (JE-VAX):
      type: JEV
      maker: SANOFI PASTEUR
      called: je vax
    JAPANESE ENCEPHALITIS (IXIARO):
      type: JEV1
      maker: INTERCELL AG
      called: ixiaro
    JAPANESE ENCEPHALITIS (NO BRAND NAME):
      type: JEVX
      called: japanese encephalitis VACCINE
  lyme disease:
    LYME (LYMERIX):
      type: LYME
      maker: GLAXOSMITHKLINE BIOLOGICALS
      called: lymerix
    LYME (NO BRAND NAME):
      type: LYME
      called: lyme (disease|) VACCINE
  tuberculosis:
    BCG (NO BRAND NAME):
      type: BCG
      called: bcg
