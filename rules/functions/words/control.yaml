# Words that the entries for timing, closures and data structures share.

wrapped: [function, fn, callback, func, "(wrapped|original|given|underlying) function", it, task]
forwarding: [
  "(pass|forward|keep|preserve|with|use) [along|through|on] [latest|last|most recent|original|same] (argument|this|context) [and (argument|this|context)] [through|along]",
  "(argument|this) [<should>] be (passed|forwarded|preserved) [through|along]"
]
keeps_metadata: ["(keep|preserve) [original] [function] name [and docstring]", "[use|with] (functools.wraps|wraps)"]
if_empty: ["(if|when|on) [it|stack|queue] [be] empty [stack|queue]"]
