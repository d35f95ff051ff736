# TGA's Database of Adverse Event Notifications. A cell lists its products or terms, each after a bullet.
name: TGA DAEN
registry: DAEN
recognised by: Case number, MedDRA reaction terms
dates: day-first
id: Case number
coded: {column: MedDRA reaction terms, matching: (.+)}
received_date: Report entry date
age: {column: Age (years), matching: "([^<>]+)"}
age_group: {column: Age (years), matching: "([<>].+)"}
vaccine: {column: Medicines reported as being taken, matching: '(?!.*[-–] *(?:Not suspected|Interact\w*)$)(.+?)(?: *[-–] *Suspected)?'}
medicines: {column: Medicines reported as being taken, matching: '(.+?) *[-–] *(?:Not suspected|Interact\w*)'}
