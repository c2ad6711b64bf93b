# A sentence at either end of an ask is small talk, and is not read, if it has a word of `talk` and all its
# other words are in `neutral`. No word here may be able to state a requirement with the others alone.
talk: >-
  thanks thank cheers ty thx tia appreciate grateful gratefully advance hi hey hello greetings sorry apology apologize excuse forgive
  bear lol haha ugh argh sigh hmm honestly btw fyi anyway cleanest neatest nicest simplest easiest
  beginner newbie noob novice rookie amateur learner learning rusty unfamiliar bootcamp homework coursework assignment exam revision
  revising tutorial lecture lecturer tutor teacher professor mentor instructor classmate semester internship interview thesis dissertation
  boss manager colleague coworker teammate client designer developer programmer coder reviewer intern predecessor freelance volunteer
  deadline panic panicking stress stressed pressure hurry rush urgently asap desperate
  stuck struggle struggling confused confusing baffled stumped puzzled clueless frustrated frustrating annoying annoyed tired exhausted fried
  brain crazy mad nuts insane wall sanity headache nightmare embarrassing embarrassed silly dumb stupid obvious trivial
  google googled googling stackoverflow forum forget forgot forgetting remember rusty inherited hobby fun kids wife husband mum mom dad friend
  hope hopefully helpful advice suggestion idea possible doable sense explanation context project intranet school uni university college
  coffee ages
neutral: >-
  a an the my our your their this that these those some any all i me we us you it they them he she who what how why which someone anyone somebody
  be do have can could will would should might and or but so if as of in on at to for from by with about into up out off there here just too very
  really quite pretty bit little lot much many few such still again yet already now then ever never not no nothing anything something thing stuff
  new first total complete completely absolute huge big small long short quick quickly simple basic easy hard great good nice awesome lovely better best
  go going get got make made take try tried give gave keep kept know think guess mean say said ask asked tell told want need like love look seem feel
  come work working drive lose losing spend spent start left leave put see find found figure run stare fight teach mark marking usually normally
  morning afternoon evening tonight weekend help question one way time day week month year hour today tomorrow yesterday monday tuesday wednesday thursday friday due late soon
  code coding programming java php side personal internal public admin tool app site website course
  job team company answer example ancient old mind head hair people guy folks everyone ok okay yeah well oh probably maybe sure even though because since
  's 'd 'll 've 'm 're am please thanks kind kindly appreciated needed welcome fine worry
# After one of these, unquoted sentences may be the asker's own text for a page or a message.
quoting: say says saying read reads reading text message paragraph caption heading placeholder title label print
