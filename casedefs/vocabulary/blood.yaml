# Platelets, bleeding and clots.

sites:
  platelets:
    kind: measure
    phrases: >
      platelet, platelets, plt, plts, pltl, pltc, plat, plats, platelette, platelettes, thrombocyte, thrombocytes,
      (platelet|platelets|plt|plts|plat) (count|ct|cts|cnt|coung|coutn|estimate|est|nadir),
      (platelets|platelet count|platelets count|plt|plts|plt ct) (increased|improved|recovered) to,
      (platelet|platelets|platelet count|platelets count|plt|plts|plt ct|plt count) (down|dec|decr|dereased|decreased to|dipped to),
      (dec|decr) (platelet|platelets|plt|plts|plt ct), (low|decreased) blood (platelet|platelets), (plt|plts) (results :|:|) l
    units:
      - names: >
          k, k/ul, k/mcl, k/mm3, k/cumm, k/cmm, k/micro l, thousand, thou, th/ul, thous/mcl, g/l, /nl, /l, x 1000, x 10, * 10,
          (x|*|) (10^9|10^3|10e9|10e3|10*9|10*3|109|103) (/l|/ul|/mcl|/mm3|)
        plausible: 0 to 2000
        unwritten: 0 to 999
      - {names: "/ul, /mcl, /mm3, /cumm, /cmm, per microliter, per cubic mm, x10^6/l", times: 0.001, plausible: 1000 to 2000000, unwritten: 2100 to 2000000}
      # A bare 1000 or 2000 is a very low count, but 1120 is a high one in thousands, and 2003 is a year.
      - {names: cumm, times: 0.001, plausible: 1000 to 2000000, unwritten: 2000 to 2000}
      - {names: cells, times: 0.001, plausible: 1000 to 2000000, unwritten: 1000 to 1000}
      - {names: "x 10^4, x 10e4, x 10^4/ul, x 10^4/mm3", times: 10, plausible: 0 to 200}
      - {names: "(x|*|) (10^12|10e12|10*12) /l, (x|*|) (10^6|10e6|10*6) (/ul|/mcl|/mm3)", times: 1000, plausible: 0 to 2}
      - {names: "lakh, lakhs, x 10^5, x 10e5", times: 100, plausible: 0 to 20}
      # "Platelets 2 units" is a transfusion, and 9 fL a volume. Neither is a count.
      - {names: "unit, units, packs, bags, pools, fl, million", plausible: 0 to 0}
  # Only a number that can be nothing else is a count here: "thrombocytopenia (58,000)".
  unlabelled_platelets:
    kind: measure
    phrases: thrombocytopenia, thrombocytopaenia, itp, plate
    units:
      - {names: "k, x 10", plausible: 0 to 2000}
      - {names: "/ul, /mm3", times: 0.001, plausible: 1000 to 2000000, unwritten: 3000 to 900000}
  d_dimer:
    kind: measure
    phrases: (d dimer|d dimers|ddimer|dimer) (test|quant|quantitative|)
    units:
      - {names: "ng/ml, ug/l, mcg/l, ng feu/ml, ng{feu}/ml, ug{feu}/l", times: 0.001, plausible: 20 to 200000, unwritten: 100 to 200000}
      - {names: "ug/ml, mcg/ml, mg/l, ug feu/ml, mg feu/l, feu, ug{feu}/ml, mg{feu}/l", plausible: 0 to 200, unwritten: 0 to 99}
  fibrinogen:
    kind: measure
    phrases: fibrinogen
    units:
      - {names: mg/dl, plausible: 10 to 2000, unwritten: 20 to 2000}
      - {names: g/l, times: 100, plausible: 0 to 20, unwritten: 0 to 15}
  pf4_test:
    kind: measure
    phrases: >
      (anti|heparin|) (pf 4|platelet factor 4) (antibody|antibodies|ab|igg|) (elisa|test|),
      (hit|heparin|heparin induced thrombocytopenia|heparin induced platelet) (antibody|antibodies|ab|panel|elisa|assay),
      serotonin release assay
  platelet_antibodies:
    kind: measure
    phrases: (platelet|anti platelet|antiplatelet|platelet associated|plt) (antibody|antibodies|ab|igg)
  blood_smear:
    kind: examination
    phrases: (blood|peripheral|peripheral blood) (smear|film), smear
  # Tests that can show a clot itself.
  vessel_imaging:
    kind: examination
    phrases: &vessel_imaging >
      (venous|) (doppler|dopplers|duplex) (ultrasound|us|scan|study|), (venous|vascular|compression) (ultrasound|us),
      (doppler|duplex|ultrasound|us) of (my|) (left|right|) (leg|calf|lower extremity), (doppler|duplex|ultrasound) of (both|) legs,
      venogram, venography, mrv, mra, ctv, (ct|mr) (venogram|venography|angiogram|angiography|angio),
      angiogram, angiography, arteriogram
  lung_imaging:
    kind: examination
    phrases: &lung_imaging >
      ctpa, ct (pe|pulmonary angiogram|pulmonary angiography), ct pe (protocol|study), (chest|spiral) (ct|cta), cta,
      (ct|cta|ct scan|ct angiogram|ct angio) (of|) chest, (v / q|vq|lung|perfusion|ventilation perfusion) scan
  confirming_test:
    phrases: &confirming_test (confirmed|diagnosed|proven) (by|with|via) (a|) (ct|cta|ctpa|mrv|ultrasound|us|doppler|duplex|venogram|imaging)

signs:
  bruise:
    nouns: bruise, bruises, bruising, ecchymosis, ecchymoses, hematoma, hematomas, haematoma, haematomas, contusions
    adjectives: bruised, ecchymotic
    local nearby: yes
  bleed:
    nouns: bleeding, bleed, bleeds, hemorrhage, hemorrhages, haemorrhage, haemorrhages, hemorrhaging, haemorrhaging
    adjectives: bled
    local nearby: yes

  # A clot's names are both a term's phrases and a sign, so that "Doppler showed a DVT" ties the clot to the test.
  # Each list is written once, under "&name", and used again as "*name".
  deep_vein_clot:
    nouns: &deep_vein_clot >
      dvt, dvts, dvt (and|&|/|with) pe, deep (vein|venous|veinous) (thrombosis|thromboses|thrombus|thrombophlebitis|clot|blood clot), phlebothrombosis,
      (femoral|popliteal|iliac|peroneal|tibial|subclavian|axillary|brachial) (vein|) (thrombosis|thrombus|dvt),
      (occlusive|nonocclusive|non occlusive|extensive|proximal|distal) (dvt|deep vein thrombosis|deep venous thrombosis),
      (blood|) (clot|clots) (in|behind) (my|) (left|right|) (lower|) (leg|calf|thigh|knee), (blood|) clots in (my|both|) legs
  lung_clot:
    nouns: &lung_clot >
      (pulmonary|pulm|lung|saddle) (embolism|embolisms|embolus|emboli|thromboembolism|thromboemboli|thromboembolus|thrombosis|clot|clots),
      pulmonary artery (thrombosis|thrombus|embolism), (bilateral|saddle|massive|submassive|segmental|subsegmental|acute|multiple|small) (pe|pes),
      (diagnosed with|dx with|found to have|positive for|+ for) (a|) pe, (bilat|b / l|lobe|lobar|large|sided) (pe|pes),
      a pe, (admitted|hospitalized|treated) (for|with) pe, died (of|from) pe, cause of death (:|was|) pe, dvt (and|&|/|with) pe,
      (blood clot|blood clots|clot|clots|embolism|emboli|embolus) (in|on|to) (my|both|left|right|my left|my right|both my|) (lung|lungs)
  brain_vein_clot:
    nouns: &brain_vein_clot >
      cvst, csvt, (cerebral|dural|) (venous sinus|sinus venous|sinus|sinus vein|sinovenous) (thrombosis|thromboses|thrombus),
      cvt, (cerebral|cortical|intracranial) (venous|vein) thrombosis, (sagittal|transverse|sigmoid|cavernous|straight) sinus (thrombosis|thrombus),
      (clot|thrombus|thrombosis) (in|of) (left|right|superior|) (sagittal|transverse|sigmoid|cavernous|straight|venous) (sinus|sinuses)
  abdominal_clot:
    nouns: &abdominal_clot >
      (portal|mesenteric|splenic|splanchnic|hepatic|renal|ovarian) (vein|venous|artery|) (thrombosis|thrombus|embolism|embolus), budd chiari
  unplaced_clot:
    nouns: &unplaced_clot >
      thrombosis, thromboses, thrombus, thrombi, thrombosed, embolism, embolisms, embolus, emboli, microemboli,
      thromboembolism, thromboemboli, vte, (thromboembolic|thrombotic|embolic) (event|events|disease),
      (occlusive|nonocclusive|non occlusive|venous|arterial|mural|extensive|large) (thrombus|thrombosis), occlusive clot, thrombotic occlusion,
      retinal (vein|venous|artery|arterial) occlusion, crvo, brvo, crao, (vein|venous|arterial|superficial) (clot|clots)
  blood_clot:
    nouns: &blood_clot blood (clot|clots), bloodclot, bloodclots
  # These mean a thrombosis only in the right place. Elsewhere, PE is a physical examination.
  clot: {nouns: "clot, clots, filling (defect|defects)"}
  pe_shorthand: {nouns: pe}
  blocked_vessel: {nouns: "occlusion, occlusions", adjectives: occluded}
  infarct:
    nouns: &infarct >
      (ischemic|ischaemic|embolic|cardioembolic|thrombotic|thromboembolic|lacunar|mca|non hemorrhagic) (stroke|strokes|cva|cerebrovascular accident),
      (cerebral|cerebellar|brain|brainstem|stem|lacunar|thalamic|pontine|ganglia|caudate|intracranial|small vessel|mca|pca|territory|ischemic|ischaemic|embolic) (infarct|infarcts|infarction|infarctions),
      (frontal|parietal|temporal|occipital|cortical|subcortical) (lobe|) (infarct|infarcts|infarction|infarctions),
      (blood|) (clot|clots) (in|on|to) (my|) brain, cerebral (thrombosis|embolism|embolus|emboli)
  dead_tissue: {nouns: "infarct, infarcts, infarction, infarctions"}
  unplaced_infarct: {nouns: "infarct, infarcts, infarction, infarctions, stroke, strokes, cva"}

terms:
  # Platelets
  reported_thrombocytopenia:
    label: a diagnosis of thrombocytopenia
    ask: Did a clinician diagnose thrombocytopenia?
    phrases: >
      thrombocytopenia, thrombocytopaenia, thrombocytopenic, thrombocytopaenic, thrombopenia, thrombo cytopenia, thrombotic thrombocytopenic purpura,
      (lack|loss|destruction) of platelets, thrombocytopenia (and|with) thrombosis, thrombosis (and|with) thrombocytopenia,
      heparin induced thrombocytopenia
    includes: immune_thrombocytopenia, thrombosis_with_thrombocytopenia, low_platelet_result
    coded: Thrombocytopenia, Thrombocytopenia neonatal, Platelet production decreased, Thrombotic thrombocytopenic purpura, Heparin-induced thrombocytopenia
    coded unless: low_platelet_count

  low_platelet_result:
    label: platelets said to be low
    ask: What was the lowest platelet count, and on what date?
    phrases: >
      (platelet|platelets|platelet count|platelets count|plt|plts|plt ct|plt count) (down|dec|decr|dereased|decreased to|dipped to),
      (dec|decr) (platelet|platelets|plt|plts|plt ct), (low|decreased) blood (platelet|platelets), (plt|plts) (results :|:|) l,
      (platelets|platelet count) (was|were|of|) (undetectable|zero|in single digits), (undetectable|zero) (platelets|platelet count)
    parts: low + platelets
    denied: normal + platelets, adequate (platelets|platelet count), (platelets|platelet count) adequate
    coded: Platelet count decreased
    coded unless: low_platelet_count

  immune_thrombocytopenia:
    label: immune thrombocytopenia (ITP)
    phrases: >
      itp, i.t.p, (immune|idiopathic|autoimmune|immune mediated) (thrombocytopenia|thrombocytopaenia|thrombocytopenic),
      (immune|idiopathic|autoimmune|) (thrombocytopenic|thrombocytopaenic|thrombocytopenia|thrombocytic) purpura,
      (idiopathic|immune) purpura, evans syndrome, werlhof, werlhofs
    coded: (Immune|Autoimmune) thrombocytopenia, (Immune|Idiopathic|) thrombocytopenic purpura, Evans syndrome

  low_platelet_count:
    label: a platelet count under 150 x 10^9/L
    ask: What was the lowest platelet count, and on what date?
    reading:
      - {of: platelets, below: 150, fixed: yes}
      - {of: unlabelled_platelets, below: 150, fixed: yes}

  very_low_platelet_count:
    label: a platelet count under 50 x 10^9/L
    ask: What was the lowest platelet count, and on what date?
    reading:
      - {of: platelets, below: 50, fixed: yes}
      - {of: unlabelled_platelets, below: 50, fixed: yes}

  thrombocytopenia:
    label: low platelets
    ask: Were the platelets low, and what was the lowest count?
    includes: reported_thrombocytopenia, low_platelet_count

  low_platelets_on_smear:
    label: low platelets on a blood smear
    ask: Did a blood smear confirm the low platelet count?
    phrases: >
      (confirmed|verified) (by|on|with) (a|) (blood|peripheral|peripheral blood|) (smear|film), (confirmed|verified) by manual count,
      (smear|film|blood smear|blood film|peripheral smear) (confirmed|confirms|confirming),
      (smear|blood smear|blood film|peripheral smear) (showed|revealed|with|:) (decreased|reduced|few|rare|scant|low) (platelets|plts),
      (decreased|reduced|few|rare|scant|low) platelets on (blood|peripheral|) (smear|film), no platelet (clumping|clumps)

  platelet_clumping:
    label: clumped platelets, which give a falsely low count
    phrases: pseudothrombocytopenia, pseudo thrombocytopenia, (platelet|platelets|plt) (clumping|clumps|clumped), clumped platelets
    coded: Pseudothrombocytopenia

  platelet_antibodies:
    label: antibodies to platelets
    parts: (abnormal|high) + platelet_antibodies
    denied: normal + platelet_antibodies
    coded: Anti-platelet antibody positive

  marrow_examination:
    label: a bone marrow examination
    phrases: bone marrow, marrow (biopsy|aspirate|aspiration), bm (biopsy|bx|aspirate|asp), megakaryocyte, megakaryocytes, megakaryocytic
    coded: (Biopsy|Aspiration) bone marrow (normal|abnormal|), Megakaryocytes increased

  platelet_treatment:
    label: treatment to raise the platelets
    phrases: >
      (platelet|platelets|plt) (transfusion|transfusions|transfus|infusion|transfused), (transfusion|transfusions|unit|units) of platelets,
      (transfused|transfused with) platelets, winrho, win rho, anti d (immunoglobulin|immune globulin),
      romiplostim, nplate, eltrombopag, promacta, avatrombopag
    coded: Platelet transfusion

  pancytopenia:
    phrases: pancytopenia, pancytopaenia, pancytopenic, bicytopenia, aplastic (anemia|anaemia), marrow (failure|suppression), bone marrow (failure|suppression|depression)
    coded: Pancytopenia, Bicytopenia, Aplastic anaemia, Bone marrow (depression|failure)

  blood_cancer:
    label: leukaemia or chemotherapy
    phrases: leukemia, leukaemia, myelodysplasia, myelodysplastic, chemotherapy, chemo
    coded: (Acute|Chronic|) (lymphocytic|myeloid|) leukaemia, Myelodysplastic syndrome, Chemotherapy

  vasculitic_purpura:
    label: Henoch-Schönlein purpura or other vasculitis
    phrases: (henoch|henoch schonlein|henoch schoenlein|schonlein|schoenlein|anaphylactoid|allergic|vasculitic) purpura, henoch, hsp, vasculitis
    coded: Henoch-Schonlein purpura, (Hypersensitivity|Cutaneous|Leukocytoclastic|) vasculitis, Vascular purpura

  consumptive_microangiopathy:
    label: DIC, TTP or haemolytic uraemic syndrome
    phrases: >
      dic, disseminated intravascular (coagulation|coagulopathy), thrombotic thrombocytopenic purpura, thrombotic microangiopathy,
      (hemolytic|haemolytic) (uremic|uraemic), purpura fulminans
    coded: Disseminated intravascular coagulation, Thrombotic (thrombocytopenic purpura|microangiopathy), Haemolytic uraemic syndrome

  # Bleeding
  petechiae:
    phrases: petechiae, petechia, petechial, petechiaes, petichiae, petichia, petichial, petechie, pinpoint (red|purple) (dots|spots), blood spots
    coded: Petechiae

  purpura:
    phrases: purpura, purpuras, purpuric, blood (blister|blisters), (purple|purplish) (spots|dots|blotches)
    coded: Purpura, Blood blister

  bruising:
    label: bruising away from the injection site
    phrases: >
      bruisability, (easy|spontaneous|unexplained|multiple) (bruising|bruises), (bruises|bruised|bruising|bruise) easily,
      (bruise|bruises|bruising) (on|to|over) (my|) (left|right|) (shin|lower leg|lower left leg|lower right leg), black (and|&) blue (marks|spots)
    parts: bruise + (nowhere|whole_body|skin|limbs|hands_or_feet|trunk|chest|abdomen|neck|head|face|ears|eyelids|lips|mouth|tongue)
    coded: Ecchymosis, Contusion, Increased tendency to bruise, (Spontaneous|Subcutaneous) haematoma

  nosebleed:
    label: a nosebleed
    phrases: >
      epistaxis, nosebleed, nosebleeds, (nose|nasal) (bleed|bleeds|bleeding|bled), bloody (nose|noses), (bleeding|blood|bled) from (my|) nose
    coded: Epistaxis

  mouth_bleeding:
    label: bleeding from the gums or mouth
    phrases: (gum|gingival|mucosal) (bleeding|bleed|hemorrhage|haemorrhage), bleeding gum, wet purpura
    parts: bleed + (mouth|lips|tongue)
    coded: Gingival bleeding, (Mouth|Mucosal) haemorrhage

  gut_bleeding:
    label: bleeding from the gut
    phrases: melena, melaena, hematochezia, haematochezia, hematemesis, haematemesis, tarry (stool|stools), rectal (bleeding|bleed|hemorrhage)
    parts: bleed + abdomen
    coded: (Gastrointestinal|Upper gastrointestinal|Rectal) haemorrhage, Melaena, Haematochezia, Haematemesis

  haematuria:
    label: blood in the urine
    phrases: hematuria, haematuria, blood in (my|) urine, bloody urine, (urinating|peeing) blood
    coded: Haematuria, Blood urine present

  vaginal_bleeding:
    label: heavy or unexpected vaginal bleeding
    phrases: menorrhagia, metrorrhagia, (vaginal|uterine) (bleeding|hemorrhage|haemorrhage), heavy (period|periods|menses|menstrual)
    coded: Menorrhagia, Heavy menstrual bleeding, (Vaginal|Uterine) haemorrhage

  intracranial_bleeding:
    label: bleeding inside the skull
    phrases: >
      (intracranial|intracerebral|cerebral|cerebellar|brain|subarachnoid|subdural|intraparenchymal|parenchymal|intraventricular|thalamic|pontine|ganglia) (hemorrhage|hemorrhages|haemorrhage|bleed|bleeding|hematoma|haematoma),
      (bleed|bleeding|hemorrhage) (in|on|into|of) (my|) brain, (hemorrhagic|haemorrhagic|bleeding) (stroke|cva|cerebrovascular accident),
      ich, sah, ruptured (brain|cerebral|) aneurysm
    parts: bleed + brain
    coded: >
      (Cerebral|Subarachnoid|Subdural|Cerebellar|Brain stem|Basal ganglia|Thalamus|Intraventricular) haemorrhage, Haemorrhage intracranial,
      Haemorrhagic stroke, (Subdural|Cerebral) haematoma, Ruptured cerebral aneurysm

  bleeding_on_scan:
    label: bleeding on a CT or MRI
    parts: bleed + (ct|mri)

  other_bleeding:
    label: other bleeding
    phrases: (conjunctival|subconjunctival|retinal) (hemorrhage|hemorrhages|haemorrhage), (internal|spontaneous) bleeding
    parts: bleed + (nowhere|whole_body|skin|face|ears|eyes)
    coded: Haemorrhage, (Conjunctival|Eye|Retinal|Internal|Skin|Pulmonary) haemorrhage, Haemorrhagic diathesis

  # Clots
  deep_vein_thrombosis:
    label: a deep vein thrombosis
    phrases: *deep_vein_clot
    coded: Deep vein thrombosis, Venous thrombosis limb, (Pelvic venous|Subclavian vein|Axillary vein) thrombosis

  pulmonary_embolism:
    label: a pulmonary embolism
    phrases: *lung_clot
    parts: pe_shorthand + lung_imaging
    coded: Pulmonary (embolism|thrombosis|artery thrombosis|infarction)

  cerebral_venous_thrombosis:
    label: a clot in the veins of the brain
    phrases: *brain_vein_clot
    coded: (Cerebral venous|Cerebral venous sinus|Intracranial venous sinus|Superior sagittal sinus|Transverse sinus|Cavernous sinus) thrombosis

  abdominal_thrombosis:
    label: a clot in the abdomen
    phrases: *abdominal_clot
    coded: (Portal|Mesenteric|Splenic|Hepatic|Renal|Visceral) (vein|venous|artery) thrombosis, Budd-Chiari syndrome

  ischaemic_stroke:
    label: an ischaemic stroke
    phrases: *infarct
    parts: dead_tissue + (brain|white_matter|mri|ct)
    coded: >
      (Ischaemic|Embolic|Thrombotic|Lacunar) stroke, (Cerebral|Cerebellar|Lacunar|Thalamic|Brain stem|Basal ganglia) infarction,
      (Ischaemic|Embolic|Thrombotic) cerebral infarction, Cerebral thrombosis, (Cerebral|Basilar) artery (occlusion|thrombosis|embolism)

  thrombosis:
    label: a thrombosis or embolism
    ask: Did a clinician diagnose a blood clot, and where was it?
    phrases: *blood_clot
    parts: clot + (injected_limb|limbs|neck|head|heart|chest)
    includes: >
      deep_vein_thrombosis, pulmonary_embolism, cerebral_venous_thrombosis, abdominal_thrombosis, ischaemic_stroke,
      other_thrombosis, thrombosis_with_thrombocytopenia, clot_removal
    coded: Thrombosis
    coded unless: shed_clots

  # Unlike "blood clots", these words are not used of a heavy period or a nosebleed.
  other_thrombosis:
    label: a thrombosis or embolism elsewhere, or with no place given
    phrases: *unplaced_clot
    coded: >
      Embolism, Embolism (venous|arterial), Microembolism, (Venous|Arterial|Jugular vein|Vena cava) thrombosis,
      (Coronary|Peripheral|Carotid) artery thrombosis, Arterial thrombosis limb, Intracardiac thrombus,
      (Renal|Peripheral|Coronary artery) embolism, Retinal (vein|artery) (occlusion|thrombosis),
      (Aortic|Atrial|Cardiac ventricular|Superficial vein) thrombosis

  menstruation:
    phrases: menstrual, menstruation, menstruating, menses, my (period|periods)
    coded: Menstruation irregular, Menstrual disorder, Intermenstrual bleeding, Dysmenorrhoea

  shed_clots:
    label: clots in blood that was lost, which are no thrombosis
    phrases: >
      (passed|passing|pass|passes|menstrual|vaginal|period|vomited|vomiting|coughed up|coughing up) (large|small|big|huge|a|some|several|2|two|) (blood|) (clot|clots),
      (period|periods|menses|cycle|flow|bleeding|stool|urine) (with|and) (large|small|big|heavy|) (blood|) (clots|clotting),
      (blood|) (clot|clots) (in|from|during|with) (my|) (stool|stools|urine|nose|ear|ears|mouth|vomit|period|periods|diaper|blood|vagina),
      (epidural|subdural|calcified) blood (clot|clots)

  thrombosis_with_thrombocytopenia:
    label: thrombosis with thrombocytopenia syndrome
    ask: Did a clinician diagnose thrombosis with thrombocytopenia syndrome (TTS or VITT)?
    phrases: >
      tts, vitt, vipit, (thrombosis|thrombotic) (with|and|) (thrombocytopenia|thrombocytopaenia) syndrome, thrombosis with thrombocytopenia,
      (immune|) thrombotic (thrombocytopenia|thrombocytopaenia), prothrombotic immune thrombocytopenia,
      vaccine induced (immune|) thrombocytopenia (and|with) thrombosis
    coded: Thrombosis with thrombocytopenia syndrome, Vaccine-induced immune thrombotic thrombocytopenia

  stroke:
    label: a stroke
    phrases: (hemorrhagic|haemorrhagic|bleeding) (stroke|cva|cerebrovascular accident)
    includes: ischaemic_stroke, untyped_stroke
    coded: Haemorrhagic stroke

  untyped_stroke:
    label: a stroke of unstated type
    ask: Did a clinician diagnose a stroke, and was it a clot or a bleed?
    phrases: stroke, strokes, cva, (cerebrovascular|cerebral vascular|cerebro vascular) accident
    coded: Cerebrovascular accident, (Basal ganglia|Cerebellar|Brain stem) stroke
    coded unless: intracranial_bleeding, transient_ischaemic_attack

  transient_ischaemic_attack:
    label: a transient ischaemic attack
    phrases: tia, tias, transient (ischemic|ischaemic) attack, mini (stroke|strokes), ministroke
    coded: Transient ischaemic attack

  coronary_thrombosis:
    label: a heart attack
    phrases: >
      myocardial (infarction|infarctions|infarct), heart attack, stemi, nstemi, mi, ami,
      (acute|inferior|anterior|wave|subendocardial|nstemi|had|diagnosed with|suffered) mi, coronary (artery|) (occlusion|thrombosis)
    coded: (Acute|Silent|) myocardial infarction, Coronary artery (occlusion|thrombosis)

  # These phrases hide the diagnosis inside them.
  likened_to_infarct:
    label: symptoms that were likened to a stroke or a heart attack
    phrases: >
      (like|felt like|feels like|feel like|feeling like|mimicked|mimicking|similar to|resembled) (having|) (a|) (heart attack|stroke),
      (like|felt like|feels like|feeling like|as if|thought|thinking|afraid|concerned|concerned that|worried|worried that) (i|he|she|patient|) (was having|was experiencing|had|had experienced) (a|) (heart attack|stroke),
      (i|he|she) (may|might|could) be (having|experiencing) a (heart attack|stroke),
      (thought|felt|afraid|worried) (it|this) (was|might be) a (heart attack|stroke),
      (heart attack|stroke|cva) (like|symptoms|type), (signs|symptoms) of (a|) (stroke|heart attack)

  thrombophlebitis:
    phrases: thrombophlebitis, phlebitis
    coded: Thrombophlebitis, Thrombophlebitis superficial, Superficial vein thrombosis, Phlebitis

  clot_on_imaging:
    label: a clot shown by imaging or pathology
    ask: Did an ultrasound, CT, MRI, angiogram or autopsy show the clot?
    parts: >
      (deep_vein_clot|lung_clot|brain_vein_clot|abdominal_clot|unplaced_clot|blood_clot|clot) + (vessel_imaging|lung_imaging|confirming_test|ultrasound|ct|mri|echo|pathology),
      pe_shorthand + lung_imaging, blocked_vessel + (vessel_imaging|lung_imaging)
    denied: normal + (vessel_imaging|lung_imaging)

  infarct_on_imaging:
    label: an infarct of the brain on a scan
    ask: Did an MRI or CT of the brain show an infarct?
    phrases: restricted diffusion, diffusion restriction
    parts: (infarct|unplaced_infarct) + (ct|mri|vessel_imaging|confirming_test|pathology)

  # Only an angiogram, an operation or an autopsy can tell this.
  occluded_artery:
    label: a blocked artery
    ask: Did an angiogram show a blocked artery?
    phrases: >
      (complete|total|subtotal|thrombotic|100 %|vessel|basilar|carotid|vertebral|cerebral artery|mca|ica|m 1|m 2) (occlusion|blockage),
      (basilar|carotid|vertebral|coronary) artery (occlusion|blockage), (lad|rca|circumflex) (artery|) (occlusion|thrombus|thrombosis|100 %),
      (completely|totally|100 %) (occluded|blocked), occluded (left|right|proximal|mid|distal|) (lad|rca|circumflex|coronary|carotid|mca|artery),
      occlusion (of|in) (left|right|proximal|mid|distal|) (lad|rca|circumflex|coronary|carotid|internal carotid|mca|middle cerebral), timi 0, lvo
    coded: (Basilar|Cerebral|Carotid|Vertebral|Coronary) artery occlusion

  # Tests that a report names, whatever they showed. Beside a firm diagnosis, they are how it was made.
  vessel_scan:
    label: a scan of the blood vessels
    phrases: *vessel_imaging
    includes: lung_scan, confirming_scan
    coded: >
      Ultrasound Doppler (abnormal|), Venogram (abnormal|), (Angiogram|Arteriogram) (cerebral|carotid|peripheral|) (abnormal|)
  lung_scan:
    label: a CT or perfusion scan of the lungs
    phrases: *lung_imaging
    coded: (Angiogram pulmonary|Computerised tomogram thorax|Ventilation/perfusion scan) (abnormal|)
  confirming_scan:
    label: a scan that confirmed it
    phrases: *confirming_test
  ultrasound_scan:
    label: an ultrasound scan
    phrases: >
      ultrasound, ultrasounds, ultra sound, ultrasonography, sonogram, sonography, u / s, us (showed|revealed|confirmed|positive),
      us (lle|rle|lue|rue|venous), (lle|rle|lue|rue|le) us
    coded: Ultrasound scan (abnormal|)
  ct_scan:
    label: a CT scan
    phrases: ct, ct scan, cat scan, computed tomography, ct (angio|angiogram|angiography)
    coded: Computerised tomogram (abdomen|head|) abnormal, Computerised tomogram (abdomen|), Scan with contrast abnormal
  mri_scan:
    label: an MRI scan
    phrases: mri, mris, magnetic resonance, magnetic resonance imaging
    coded: (Nuclear|) magnetic resonance imaging (brain|head|) (abnormal|)
  heart_scan:
    label: an echocardiogram or a heart catheter
    phrases: echo, echocardiogram, echocardiography, tte, tee, cath, catheterization, catheterisation
  unnamed_scan:
    label: a scan
    phrases: scan, scans, imaging
  autopsy_done:
    label: an autopsy
    phrases: autopsy, post mortem, postmortem
    coded: Autopsy
  no_autopsy_result:
    label: an autopsy that was not done, or has no result yet
    phrases: >
      autopsy (was|) not (performed|done|requested|conducted), (if|whether) (or not|) autopsy,
      autopsy (is|was|results|report|results are|) (pending|declined|refused)

  clear_vessel_scan:
    label: a scan of the vessels that found no clot
    parts: normal + (vessel_imaging|ultrasound)
    coded: (Ultrasound Doppler|Ultrasound scan|Venogram|Angiogram|Angiogram cerebral) normal
  clear_lung_scan:
    label: a scan of the lungs that found no clot
    parts: normal + lung_imaging
    coded: (Angiogram pulmonary|Computerised tomogram thorax|Ventilation/perfusion scan) normal
  clear_ct:
    label: a normal CT
    parts: normal + ct
  clear_mri:
    label: a normal MRI
    parts: normal + mri
    coded: (Nuclear|) magnetic resonance imaging (brain|head|) normal

  abdominal_vessel:
    label: a vessel of the abdomen
    phrases: (portal|mesenteric|splenic|hepatic|renal) (vein|veins|artery)

  suggestive_imaging:
    label: imaging that suggests a clot
    ask: Did a scan or X-ray show an infarct, or strain on the right heart?
    phrases: (right heart|right ventricular|rv) strain, (pulmonary|lung|splenic|renal) (infarct|infarcts|infarction), hamptons hump, empty delta sign
    parts: (infarct|unplaced_infarct) + (ct|mri|vessel_imaging|lung_imaging)
    coded: Ultrasound Doppler abnormal, (Angiogram pulmonary|Venogram|Ventilation/perfusion scan) abnormal

  clot_removal:
    label: a procedure that removed a clot
    phrases: >
      thrombectomy, thrombectomies, embolectomy, thromboembolectomy, (clot|thrombus) (retrieval|removal|extraction|aspiration),
      (surgery|procedure|operation) to remove (a|) (blood|) clot, (blood|) clot (was|) (surgically|) removed
    coded: Thrombectomy, Embolectomy

  raised_d_dimer:
    label: a raised D-dimer
    ask: Was D-dimer measured, and what was the result?
    parts: (high|abnormal) + d_dimer
    denied: normal + d_dimer
    reading:
      of: d_dimer
      above: {  # mg/L FEU; age / 100 from 50 years
        0: 0.5,
        51: 0.51, 52: 0.52, 53: 0.53, 54: 0.54, 55: 0.55, 56: 0.56, 57: 0.57, 58: 0.58, 59: 0.59, 60: 0.60,
        61: 0.61, 62: 0.62, 63: 0.63, 64: 0.64, 65: 0.65, 66: 0.66, 67: 0.67, 68: 0.68, 69: 0.69, 70: 0.70,
        71: 0.71, 72: 0.72, 73: 0.73, 74: 0.74, 75: 0.75, 76: 0.76, 77: 0.77, 78: 0.78, 79: 0.79, 80: 0.80,
        81: 0.81, 82: 0.82, 83: 0.83, 84: 0.84, 85: 0.85, 86: 0.86, 87: 0.87, 88: 0.88, 89: 0.89, 90: 0.90,
        91: 0.91, 92: 0.92, 93: 0.93, 94: 0.94, 95: 0.95, 96: 0.96, 97: 0.97, 98: 0.98, 99: 0.99, 100: 1.00,
      }
    coded: Fibrin D dimer increased

  very_high_d_dimer:
    label: a D-dimer over 4 mg/L
    reading: {of: d_dimer, above: 4, fixed: yes}

  low_fibrinogen:
    phrases: hypofibrinogenemia, hypofibrinogenaemia
    parts: low + fibrinogen
    denied: normal + fibrinogen
    reading: {of: fibrinogen, below: 200}  # mg/dL, a common lower limit
    coded: Blood fibrinogen decreased, Hypofibrinogenaemia

  pf4_antibodies:
    label: antibodies to platelet factor 4
    ask: Was an anti-PF4 (HIT) ELISA done, and what was the result?
    parts: (abnormal|high) + pf4_test
    denied: normal + pf4_test
    coded: Heparin-induced thrombocytopenia test positive, Anti-platelet factor 4 antibody positive

  calf_pain_or_swelling:
    label: pain or swelling in a calf
    phrases: >
      calf (pain|swelling|tenderness|cramp|cramping), (swollen|painful|tender) (left|right|) calf, positive homans,
      (pain|swelling|tenderness|cramp|cramping) (in|of|to) (my|) (left|right|lt|rt|l|r|) calf,
      calf (was|is|became|felt) (swollen|painful|tender|sore|tight|red|warm)

  limb_pain_or_swelling:
    label: pain, swelling or redness in a limb
    parts: (pain|swelling|soreness|redness) + (injected_limb|limbs|hands_or_feet)
    phrases: (lle|rle|le) (pain|swelling|edema), (pain|swelling|edema) (in|of|to) (lle|rle)
    includes: calf_pain_or_swelling
    coded: Pain in extremity, Peripheral swelling, Oedema peripheral

  slurred_speech:
    phrases: >
      (slurred|slurring|garbled|mumbled|slurring of) (my|) (speech|words), speech (was|is|became|) (slurred|garbled), dysarthria, dysarthric,
      (difficulty|trouble) (speaking|talking|with speech), (unable to|could not|couldnt) (speak|talk)
    coded: Dysarthria, Speech disorder

  unplaced_weakness:
    label: weakness or numbness
    parts: (weak|paralysis|numbness) + nowhere

  loss_of_sight:
    label: loss of sight
    phrases: (vision|visual) loss, (loss of|lost) (my|) (vision|sight)
    coded: Blindness (unilateral|transient|)

  haemoptysis:
    label: coughing up of blood
    ask: Did the patient cough up blood?
    phrases: hemoptysis, haemoptysis, (coughing|coughed) up blood, (bloody|blood tinged) sputum
    coded: Haemoptysis

  anticoagulant:
    label: anticoagulant or clot-dissolving treatment
    phrases: >
      anticoagulant, anticoagulants, anticoagulation, anticoagulated, blood (thinner|thinners), warfarin, coumadin, apixaban, eliquis,
      rivaroxaban, xarelto, dabigatran, pradaxa, edoxaban, tpa, alteplase, tenecteplase, thrombolysis, thrombolytic, thrombolytics, ivc filter
    includes: heparin, non_heparin_anticoagulant
    coded: Anticoagulant therapy, Thrombolysis

  heparin:
    phrases: heparin, heparinized, heparinised, enoxaparin, lovenox, clexane, dalteparin, fragmin, tinzaparin, lmwh, heparin induced thrombocytopenia
    coded: Heparin-induced thrombocytopenia

  non_heparin_anticoagulant:
    label: argatroban or another stand-in for heparin
    phrases: argatroban, bivalirudin, angiomax, fondaparinux, arixtra, danaparoid, non heparin (anticoagulant|anticoagulation)

lookalikes: >
  (mean|) platelet (volume|morphology|function|aggregation|donor|donation), (giant|large) platelets, anti platelet,
  (heat|sun) stroke, stroke (alert|code|protocol|team|scale|unit|center|workup|work up|exam|ct|evaluation|risk|prevention|volume|score|neurology|neurologist|service|panel),
  (thrombosis|clot|blood clot) (prevention|prophylaxis|panel|risk|workup|work up|test|tests), (a|bilateral|bilat|b / l) pe (tube|tubes),
  a pe (class|teacher|exam|done|was done|was performed),
  (blood work|bloodwork|labs|pause|paused|concerns|warning) (for|about|over|with) blood clots,
  code (stroke|stemi), stemi (alert|protocol|code), non mi,
  (dvt|vte) (prophylaxis|ppx|study|protocol), lupus anticoagulant, pap smear, (lungs|lung|bs|sounds) (are|were|) cta, cta (bilaterally|bilat|b),
  (ultrasound|doppler|duplex|ct|ct scan|cta|mri) (was|is|) (ordered|pending|scheduled|requested|recommended),
  (sent for|referred for|scheduled for|ordered|awaiting|recommended) (a|) (doppler|duplex|venous doppler|cta|chest ct),
  (cta|chest ct|cta chest|ct chest|doppler|ultrasound) for (pe|dvt),
  (consistent with|concerning for|suggestive of|read as) (a|) stemi, (er|ed) for (a|) heart attack,
  (old|chronic|remote) (lacunar|cerebral|cerebellar|brain|cortical|) (infarct|infarcts|infarction|stroke),
  (news|reports) (of|about) blood clots, (worried|afraid|scared) (about|of|it was) (a|) blood (clot|clots),
  (thrombosed|thrombosis) (external|) (hemorrhoid|hemorrhoids),
  bleeding (time|disorder|disorders|precautions), bone marrow transplant,
  (transderm|transdermal|scopolamine|scopoderm|hyoscine|catapres|clonidine|fentanyl|durogesic|duragesic|patch) tts,
  (nicotine|nicotinell|estraderm|estradiol|nitroderm|nitroglycerin|testoderm|dialysis|hemodialysis|hd) tts, tts (patch|patches|dialysis|schedule),
  thrombocytosis, thrombocythemia, thrombocythaemia, thromboplastin, thrombin, thrombophilia, embolization, bruit, bruits,
  thromb, thrombo, arthrogram
