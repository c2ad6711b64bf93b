- id: compared
  on: [table]
  phrases: ["(for|of|compare) {c:heading_name}+ [=plans|=products|=tiers]", "{c:heading_name}+ (across|along) top"]
  set: {columns: "${c|several}", corner: true}
  ask: html table for Basic and Pro, with rows for Price and Seats
  check: "$$('thead th').length === 3"
