# Arrays of records, and what is shown of each `entry`.

records:
  "= @array:name": ["[global|existing] array [called|named] {array:name}", "[global|existing] {array:name} array", "{array:code}"]
  "= @rows:literal": ["[array] [{w3:word} =] {rows:data}"]
each_one: ["(each|every) [one|<row>|{what:word}]", them, "=results", "=items"]
entry_text:
  "= entry.@member:name": ["[its|their|<row> 's|{what:word} 's] {member:name} [field|property]", "{member:name} of (each|every) [<row>|{what:word}]"]
  "= @pattern:entry": ["[text] [like|as|formatted as] {pattern:quoted}"]
entry_cells:
  "= @members:entries": ["[cell for|column for|cells|columns] [its|their] {members:name}+ [as [its] [two|three] (cells|columns)|cell|column]"]
