# The details of a series of myocarditis or pericarditis. A test is abnormal if any one of its kind was.

details:
  # Troponin I and T are not told apart. A multiple of the upper limit gives no concentration.
  peak_troponin_ng_l:
    label: Peak troponin (ng/L)
    highest: troponin, sensitive_troponin
    unit: ng/L
    leave out: times normal
    bare decimals in: ng/mL  # results in ng/L are given in whole numbers, or else under the name of a sensitive assay
    as written: peak_troponin

  troponin:
    first of:
      - raised: raised_troponin
      - normal: {denied: raised_troponin}

  # A fast or slow sinus rhythm alone is not taken as abnormal.
  ecg:
    label: ECG
    first of:
      - abnormal:
          - abnormal_ecg
          - {found: [arrhythmia, conduction_abnormality, abnormal_tracing], beside: result_of_ecg}
          - {found: diagnosis_from_tracing, beside: close_to_ecg}
          - {found: ecg, beside: called_abnormal}
      - normal:
          - {denied: abnormal_ecg}
          - {named: ecg, beside: [called_normal, all_normal, normal_too]}
          - {found: normal_tracing, beside: result_of_ecg}
          - {found: coded_normal_ecg}
      - done, no result: {found: [ecg, coded_ecg], unless: [only_planned, still_to_come, not_needed]}

  # A trace of fluid or of a valve's leak is no abnormality.
  echo:
    label: Echocardiogram
    first of:
      - abnormal:
          - {found: myocarditis_on_echo}
          - {found: echo, beside: called_abnormal}
          - {found: &seen_by_echo [ventricular_dysfunction, ventricular_dilation, ventricular_thickening, pericardial_effusion, coronary_changes, abnormal_heart_picture], beside: result_of_echo, unless: a_trace}
          - {found: [ventricular_dysfunction, ventricular_dilation, coronary_changes], only with: echo, unless: [result_of_mri, a_trace]}
          - {found: coded_abnormal_echo}
      - normal:
          - {found: normal_echo, only with: echo, unless: result_of_mri}
          - {named: echo, beside: [called_normal, all_normal, normal_too]}
          - {denied: ventricular_dysfunction, beside: result_of_echo}
          - {found: normal_function, beside: result_of_echo}
          - {found: coded_normal_echo}
      - done, no result: {found: [echo, coded_echo], unless: [only_planned, still_to_come, not_needed]}

  cardiac_mri:
    label: Cardiac MRI
    first of:
      - abnormal:
          - {found: [myocarditis_on_mri, abnormal_cardiac_mri], unless: looked_for}
          - {found: cardiac_mri, beside: called_abnormal}
          - {found: *seen_by_echo, beside: result_of_cardiac_mri, unless: a_trace}
      - normal:
          - {denied: [myocarditis_on_mri, abnormal_cardiac_mri]}
          - {named: cardiac_mri, beside: [called_normal, all_normal, normal_too]}
      - done, no result: {found: [cardiac_mri, coded_cardiac_mri], unless: [only_planned, still_to_come, not_needed]}

  lowest_ejection_fraction:
    label: Lowest ejection fraction (%)
    lowest: ejection_fraction
    unit: "%"

  pericardial_effusion:
    whether: pericardial_effusion

  coronary_changes:
    label: Widened coronary artery or aneurysm
    whether: coronary_changes

surroundings:
  result_of_ecg:
    led by: ecg, ecgs, ekg, ekgs, electrocardiogram, electrocardiograms
    followed by: (on|by|per) (initial|repeat|) (ecg|ekg|electrocardiogram)
    words between: 15
    ended by: telemetry, holter, monitor, echo, echocardiogram, mri, ct, x ray, xray, cxr
  close_to_ecg:
    led by: ecg, ecgs, ekg, ekgs, electrocardiogram, electrocardiograms
    words between: 5
    ended by: normal, wnl, unremarkable, ;, troponin, troponins, labs, echo, echocardiogram, mri, ct, x ray, xray, cxr
  result_of_echo:
    led by: echo, echos, echocardiogram, echocardiograms, echocardiography, tte, (cardiac|heart) ultrasound
    followed by: (on|by|per) (initial|repeat|) (echo|echocardiogram|tte)
    words between: 30
    ended by: mri, cmri, cmr, ct, cta, x ray, xray, cxr, cath, catheterization
  result_of_mri:
    led by: mri, cmri, cmr
    words between: 30
    ended by: &not_mri echo, echocardiogram, tte, ct, cta, x ray, xray, cxr, ecg, ekg
  result_of_cardiac_mri:
    led by: (cardiac|heart) (mri|mr|magnetic resonance), cmri, cmr, mri (of|) (heart|cardiac)
    words between: 30
    ended by: *not_mri
  a_trace:
    led by: trace, trivial, physiologic, physiological, tiny, minimal, low normal
    words between: 2

terms:
  abnormal_tracing:
    phrases: >
      stemi, ste, st (segment|) (changes|abnormality|elevation|elevations|depression), lvh, ventricular (hypertrophy|enlargement), bundle branch block, rbbb, atrial enlargement, axis deviation,
      (prolonged|long) (qt|qtc|pr), (qt|qtc|pr) prolongation, ischemia, infarct, injury pattern
  diagnosis_from_tracing:
    phrases: (consistent with|c / w|suggestive of|concerning for|showed|shows|showing|signs of) (acute|possible|) (pericarditis|myopericarditis|myocarditis)
  normal_function:
    phrases: (normal|good) (cardiac|heart|biventricular|ventricular|lv|) (size and|structure and|anatomy and|) (systolic|) function
  normal_tracing:
    phrases: nsr, normal sinus, sinus rhythm
  abnormal_heart_picture:
    phrases: >
      (moderate|severe) (mitral|tricuspid|aortic) (valve|) (regurgitation|insufficiency), wall motion (abnormality|abnormalities), cardiomyopathy,
      (decreased|reduced|depressed|diminished) (lv|left ventricular|) (systolic|) function, (abnormal|decreased|reduced) (global|) (longitudinal|) strain,
      scarring, fibrosis, necrosis
  coded_ecg: {coded: Electrocardiogram}
  coded_normal_ecg: {coded: Electrocardiogram normal}
  coded_echo: {coded: Echocardiogram}
  coded_normal_echo: {coded: Echocardiogram normal}
  coded_abnormal_echo: {coded: Echocardiogram abnormal}
  coded_cardiac_mri: {coded: Magnetic resonance imaging heart}
