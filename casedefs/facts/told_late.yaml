# Stories that are told long after the vaccination, often without a date. An age in them may be the later one.
rules:
  - says: >
      autism, litigation, at the time of (the|this|) report* COMMA was,
      (vaccinated|immunized|immunised) ... (years (ago|earlier|before|prior)|as (a|an) (child|baby|infant)),
      years ago (COMMA|) _ _ _ (COMMA|) was vaccinated, years (after|post|following) _ _ _ (VACCINE|vaccinated)
    not after: PAST ..., NOT _ _
