- id: saved
  options:
    "save=> @out": ["<saveas> {out:file}"]
