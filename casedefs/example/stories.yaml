# The wording of the reports that `aefi example` makes. Every sentence is made up.
# (a|b) is one of the two, {1 to 9} is a number, and {name} is a fact of the report or one of these words.
words:
  F: {he: she, him: her, his: her, male: female}
  M: {he: he, him: him, his: his, male: male}
  when:  # by days to onset
    0: (later that day|the same day|on the day of vaccination)
    1: (the next day|one day after vaccination|the day after the shot)
    more: ({days} days later|{days} days after vaccination|{days} days after the shot)
  opening: >-
    (A {age}-year-old {male} received {vaccines}.|{age} y/o {male}, given {vaccines} at (the clinic|a routine visit|the health centre).|Patient
    had {vaccines} in the (left|right) arm.|(Nurse|Pharmacist|Family doctor) reports on a {age}-year-old who was vaccinated with {vaccines}.|Received
    {vaccines}.||)
  closing: >-
    (Takes no regular medicines.|Up to date with other vaccines.|No known drug allergies.|Was well on the day.|No trouble with earlier vaccines.|Has mild
    (asthma|hay fever|reflux), well controlled.|No recent travel.|Takes (vitamin D|iron|a multivitamin).||)
    (Reported (by phone|online|by letter|in person) to the|Sent in by the|Notes are held at the) (Northgate|Millbrook|Harbour|Eastfield|Old Town|Riverside|Hilltop|Station
    Road|Westmoor|Parkside|Longacre|Kingsway|Meadow Lane|Southbank) (clinic|surgery|health centre|pharmacy|practice)(.|, reference {1000 to 9999}.)

# A story stands between the opening and the closing, unless it has `framed: no`.
# `decision`, `level` and `note` are what a reviewer would type.
stories:
  sore arm:
    ages: 5 to 88
    onset days: 0 to 2
    text: >-
      {when} (the injection site was (red and warm|swollen and tender|hard and itchy)|{he} had (pain|redness|swelling) at the injection site|{his} arm
      was (sore|aching|too sore to lie on)). (The area measured {3 to 14} cm across.|The edge was marked with a pen.|No fever.|No streaking or pus.|)
      (Advised cold compresses.|Took (ibuprofen|paracetamol).|Started on cephalexin in case of cellulitis.|No treatment needed.)
      (Gone after {2 to 7} days.|Much better when we rang back.|Improving.|)
  feverish:
    ages: 12 to 88
    onset days: 0 to 1
    text: >-
      {when} {he} (developed|had|complained of) (fever of {38.1 to 39.6} C|chills|a headache), (body aches|joint pains|nausea) and (fatigue|no appetite|sweats).
      (Denies cough or shortness of breath.|No rash.|No chest pain.|A throat swab was negative.||)
      (Stayed in bed for a day.|Missed {2 to 4} days of usual activities.|Took paracetamol and fluids.) (Back to normal now.|Fully recovered.|)
  rash:
    ages: 1 to 88
    onset days: 2 to 12
    text: >-
      {when} a (fine pink|blotchy|raised, itchy) rash appeared on {his} (trunk|back and chest|legs|neck and arms). (No new soaps or foods.|Otherwise
      well.|No swelling of the lips or tongue.|History of eczema.) (Given cetirizine.|Hydrocortisone cream helped.|Not treated.) (It faded over {2 to 8} days.|)
  faint:
    ages: 12 to 29
    onset days: 0 to 0
    text: >-
      (About {2 to 12} minutes after the injection|On standing up to leave|While waiting afterwards) {he} (went pale and fainted|felt lightheaded and
      passed out|became sweaty and slumped in the chair). (Came round within {10 to 50} seconds.|Recovered lying down with legs raised.) (Had skipped
      breakfast.|Afraid of needles.|No injury.|No hives or wheeze.) (Left after juice and a rest.|Taken home by a relative.|Thought to be vasovagal.)
  upset stomach:
    ages: 1 to 88
    onset days: 0 to 3
    text: >-
      {when} {he} (vomited {2 to 5} times|had loose stools|had vomiting and diarrhoea|went off {his} food). (Others at home had a stomach bug.|No
      fever.|Still drinking well.|) (Settled in {2 to 4} days.|Advised to take fluids.|Seen by the family doctor, no tests done.)
  shoulder:
    ages: 18 to 88
    onset days: 0 to 2
    recovery: not recovered
    text: >-
      {when} {he} had (deep|sharp|constant) shoulder pain and could not (lift the arm overhead|sleep on that side|reach behind {his} back). (Thinks the
      injection was given too high.|No earlier shoulder trouble.|) (Referred for physiotherapy.|Taking naproxen.|Ultrasound showed bursitis.)
  error:
    ages: 1 to 88
    onset days: 0 to 0
    text: >-
      (The dose had expired {2 to 30} days earlier.|The fridge had reached {10 to 17} degrees for {2 to 9} hours.|Part of the dose leaked from the
      syringe.|The dose was given {5 to 20} days too early.) (No adverse event.|No symptoms were reported.|The patient is well.) (The dose will be
      repeated.|Staff have been retrained.|The family was told.|)
  unsettled child:
    ages: 1 to 5
    onset days: 0 to 2
    text: >-
      (Mother|Father|Grandmother) says that {when} {he} (was fussy and clingy|cried for {2 to 4} hours|slept more than usual|had a temperature of
      {38.0 to 39.8} C). (The injection site was a little red.|Ate less than usual.|No rash.|No seizure.|) (Given paracetamol.|Comforted at
      home.|Ears and throat were clear at the clinic.) (Playing normally now.|Better in {2 to 3} days.|)
  hives:
    ages: 1 to 88
    onset days: 0 to 1
    text: >-
      {when} {he} (broke out in hives all over|had itchy welts on {his} chest and back). (No wheeze, no throat swelling.|Breathing was normal.|Denies
      trouble breathing.) (Cleared with (diphenhydramine|cetirizine).|Told to return if short of breath.)
  anaphylaxis:
    ages: 5 to 88
    onset days: 0 to 0
    text: >-
      (Within|About) {5 to 25} minutes (of|after) the injection {he} had (hives all over|generalised flushing and itching|swollen lips and widespread
      hives), (wheezing|stridor|a swollen tongue) and (vomiting|a BP of {70 to 82}/{38 to 48}|a hoarse voice). (Epinephrine was given (once|twice).|Given
      adrenaline and oxygen.) (Treated for anaphylaxis in the emergency department.|Observed for {4 to 8} hours and sent home.) (Known allergy to (peanuts|penicillin|bee stings).|)
  febrile seizure:
    ages: 1 to 5
    onset days: 0 to 9
    text: >-
      {when} {he} had a fever of {38.9 to 40.2} C and (a generalised tonic-clonic seizure, and was unresponsive for {2 to 6} minutes|a seizure that lasted
      {2 to 5} minutes). (Sleepy afterwards.|No earlier seizures.|{his} brother had one at the same age.) (Seen in the emergency department|Checked by
      paramedics) and (diagnosed with a febrile seizure|allowed to stay home).
  low platelets:
    ages: 1 to 88
    onset days: 9 to 30
    hospitalised: yes
    text: >-
      {when} {he} had (petechiae on both legs|bruising and nosebleeds). Admitted with immune thrombocytopenia and given (IVIG|prednisone).
    laboratory: Platelets {6 to 38} x10^9/L. (Haemoglobin normal.|)
  gbs:
    ages: 30 to 88
    onset days: 8 to 35
    hospitalised: yes
    recovery: recovering
    text: >-
      {when} {he} noticed tingling in both feet, then weakness of both legs. Reflexes were absent. Admitted with Guillain-Barre syndrome and treated with
      (IVIG|plasma exchange). (Now walks with a frame.|Moved to rehabilitation.)
    laboratory: (CSF protein {80 to 160} mg/dL, white cells {1 to 4}.|Nerve conduction studies showed demyelination.)
  facial palsy:
    ages: 18 to 88
    onset days: 3 to 28
    recovery: recovering
    text: >-
      {when} the (left|right) side of {his} face drooped, and {he} could not close that eye. (Diagnosed with Bell's palsy.|The doctor said it was Bell's
      palsy.) Started on prednisone.
  in Spanish:
    ages: 18 to 88
    onset days: 1 to 1
    framed: no
    text: >-
      Al día siguiente de la vacuna tuvo (fiebre y dolor de cabeza|dolor y enrojecimiento en el brazo). Niega dificultad para respirar. Mejoró en {2 to 4} días.
  panic:
    ages: 12 to 60
    onset days: 0 to 0
    text: >-
      (Straight after|{3 to 10} minutes after) the injection {he} (felt {his} heart racing|had palpitations|said {his} throat felt tight) and had tingling
      fingers. (Very anxious.|History of panic attacks.) (No rash, lungs clear.|Oxygen saturation {97 to 100}%.) Settled with (slow breathing|reassurance).
  chest wall pain:
    ages: 12 to 60
    onset days: 1 to 9
    decision: not a case
    note: Normal troponin and ECG
    text: >-
      {when} {he} had (sharp chest pain|chest pain on moving). Seen in the emergency department to rule out myocarditis. (Tender over the ribs.|Had been
      lifting weights.) Sent home with (naproxen|ibuprofen) for (costochondritis|a muscle strain).
    laboratory: Troponin (negative|normal). ECG normal. (Chest X-ray clear.|)
  heart attack:
    ages: 60 to 88
    onset days: 2 to 20
    hospitalised: yes
    recovery: recovering
    decision: not a case
    note: Infarction
    text: >-
      {when} {he} had crushing chest pain and sweating. Admitted with a myocardial infarction, and a stent was placed. (History of diabetes.|A long-time smoker.)
    laboratory: Troponin I {4.0 to 30.0} ng/mL (ref <0.04). ECG showed ST elevation.
  myocarditis feared:
    ages: 18 to 50
    onset days: 1 to 6
    decision: not a case
    note: The patient's own guess, with normal tests
    text: >-
      {when} {he} had (twinges in the chest|a fluttering in the chest). Has read about it online and is sure that it is myocarditis. (The family
      doctor|A walk-in clinic) found nothing wrong.
    laboratory: Troponin normal. ECG normal.
  myocarditis on MRI:
    ages: 12 to 50
    onset days: 1 to 5
    hospitalised: yes
    recovery: recovering
    decision: case
    level: 1
    text: >-
      {when} {he} (woke with chest pain|developed chest pressure|had stabbing chest pain) (and shortness of breath|that was worse lying flat|and
      palpitations). (Admitted to cardiology with myocarditis.|Admitted, and myocarditis was confirmed.) Treated with (ibuprofen|colchicine|ketorolac and rest).
      (Discharged after {2 to 5} days.|The pain eased, and {he} went home.) (No sport for {3 to 6} months.|No recent infection.|Repeat scan booked.)
    laboratory: >-
      Troponin I {2.0 to 19.0} ng/mL (ref <0.04). (ECG showed ST elevation.|ECG normal.) (Echo: LVEF {42 to 49}%.|Echo normal.) Cardiac MRI showed late
      gadolinium enhancement.
  myocarditis by troponin:
    ages: 12 to 50
    onset days: 1 to 6
    hospitalised: yes
    decision: case
    level: 2
    text: >-
      {when} {he} (came to the emergency department with|complained of) (central chest pain|chest tightness and fatigue|chest pain and a low fever).
      (Admitted for {2 to 4} days|Kept overnight on a monitor) with (probable myocarditis|myocarditis|myopericarditis). (Pain resolved with
      ibuprofen.|Well at discharge.) (Cardiology will see {him} in {2 to 8} weeks.|Previously healthy.|Plays (football|basketball|hockey).)
    laboratory: Troponin I {0.4 to 6.0} ng/mL (ref <0.04). CRP {14 to 70} mg/L. (Echo normal.|ECG showed T wave inversion.)
  myocarditis not named:
    ages: 12 to 50
    onset days: 2 to 4
    hospitalised: yes
    decision: case
    level: 2
    note: Not named, but meets the criteria
    text: >-
      {when} {he} had (chest pain|pressure in the chest) and (felt short of breath|palpitations). Admitted for {2 to 3} nights of monitoring.
      (The discharge letter is awaited.|The family was not given a diagnosis.)
    laboratory: Troponin (elevated|raised on two samples).
  myocarditis only named:
    ages: 12 to 50
    onset days: 2 to 5
    hospitalised: yes
    recovery: unknown
    decision: unsure
    level: 4
    note: Records requested
    text: >-
      ({his} mother|A relative) rang to say that {when} {he} was admitted to hospital with myocarditis. (No test results are available.|No further details.)
  hospital records:
    ages: 12 to 50
    onset days: 2 to 5
    framed: no
    text: Hospital records received. {he} presented with chest pain, and went home after {3 to 4} days.
    laboratory: Troponin I {5.0 to 9.0} ng/mL (ref <0.04). Cardiac MRI showed late gadolinium enhancement.
