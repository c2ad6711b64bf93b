- id: demand.both-ends
  phrases: ["both ends", "(should|must) be inclusive"]
  shows: '<=|>=|\+ 1'
  ask: the range should be inclusive
  meets: a <= b
- id: demand.keyword-arguments
  phrases: [keyword argument, kwargs]
  shows: \*\*\w|^(?![\s\S]*\*args)
  ask: it fails with keyword arguments
  meets: f(*args, **kwargs)
  lacks: f(*args)
