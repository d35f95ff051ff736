# A REDCap export with repeating forms or events, under raw headings or labels. A record has a row for each.
# The project's own fields are read as in any line list.
name: REDCap
registry: REDCap
recognised by:
  - redcap_repeat_instrument
  - redcap_repeat_instance
  - redcap_event_name
  - Repeat Instrument, Repeat Instance
  - Record ID, Event Name
several rows: yes
numbered within: (.+?)(?:_DATA_.*)?\.\w+$  # the project, as REDCap names its exports
id: [record_id, (first column)]
version: [redcap_repeat_instance, Repeat Instance]
no evidence: [redcap_repeat_instrument, redcap_event_name, Repeat Instrument, Event Name]
