# The length of the stay in hospital. words.yaml says how phrases are written.
words:
  LENGTH: NUMBER (DAYS|nights|night|d|WEEKS|MONTHS)
  STAYED: >
    hospitali*, hosp, admitted, inpatient, (admitted to|adm to|in|at) (the|a|) (hospital|hosp), hospital stay, length of stay
rules:
  - says: LENGTH
    only after: STAYED (for|x|of|lasted|lasting|was for) (a total of|about|approximately|approx|)
    not after: (NOT|if|will|would|may|previously|SOMEBODY_ELSE) _ _ _ _ _ _ _ _, PAST ..., NUMBER (to|or|)
    not before: (of|history|hx|after|later|post|following|ago|prior|before), _ _ _ _ _ LONG_AGO
  - says: LENGTH (in (the|) (hospital|hosp)|(hospital|inpatient) (stay|admission)|(of|) hospitalization|(of|) hospitalisation)
    only after: spent, spend, a, after, stayed, required, requiring, for, of
    not after: (NOT|if|will|would|may|previously|SOMEBODY_ELSE) _ _ _ _, PAST ..., within
    not before: _ _ _ _ _ LONG_AGO
