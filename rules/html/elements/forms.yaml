- id: group
  like: fieldset
  cues: ["{label:group_name} && ~(=fieldsets|field =sets|=groups)"]
  ask: form with two fieldsets, You (name, email) and Home (city)
  check: "$$('legend').map(l => l.textContent).join() === 'You,Home'"
  sure: true
