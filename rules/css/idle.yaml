# Lists that tell idle words from requirements. `words` match as typed, and `stems` in any inflection.

words:
  complaints: >-
    too currently now ugly looks look keeps annoying cramped hard boring wrecking breaking ruins vary varies sometimes moment touching touches
    squished stutters leak leaks complain complained complains tiny huge awful messy weird plain dull abrupt jarring gets overflowing overflows
  wishes: should must want wants need needs please how what mustn't shouldn't can't could would 'd
  # After these, an earlier complaint is a task too.
  additions: also
  imperatives: >-
    skip exclude ignore make give add put set use show hide keep turn center centre style colour color lay place pin fix stick stack limit cut remove take get change
    convert replace switch rename move write draw let stop fade rotate scale align split wrap truncate clamp highlight underline bold
    round space number stripe freeze scope merge combine pull extract rewrite swap drop delete apply animate slide spin shrink grow cap clip crop
    darken lighten dim blur indent push position arrange display increase decrease reduce double bump grey gray strike cross prevent disable define
    create build do just only no not never leave update insert append prefix overlay float line collapse reset force have can tint shade flip spread
  subjects: the they it there both each all my our i we these this its their
  before_amounts: than by of over under after before about with max
  owners: my our i we there
  joints: when while if or than even until whenever once after before nothing none anything whatever
  after_page: background text font should gets needs a 's
  tellers: i we my our people users visitors customers this contains holds wraps sits comes lives uses
  clause_ends: and but when on with while unless except below under above
  # With one of these, "leave it alone" picks elements out, and is a requirement.
  narrowing: nested deeper inner inside child children first last other others except one ones hover link links sub only desktop mobile screens wider larger
  counts: two three four five six several many few multiple both
  between_names: the a an my our each every all its their ( ) class called named has have with is are element elements
  before_names: for of in on between inside within
  after_names: color colour colors colours page site

stems:
  harmless: >-
    but plus only where inside within already basically simple clean neat nicely neatly little bit usual standard classic typical actual real
    overall total whole entire directly straight away automatically always again still even ever anymore though however anyway either
    idea trick approach solution version example please thanks cheers pls plz possible easy helpful help matter mean know think guess tell see
    end result look feel like something anything use used using via apply include included including together too well aswell
    element tag class selector rule declaration property value style styling stylesheet css markup html browser default user visitor people someone
    one thats its im ive new existing current original old present there here who whose than about roughly approximately around
    size sized long lot little much very quite rather pretty kind sort now today shop store blog app designer client boss teacher manager split out up page site firefox chrome safari work support modern then get gets keep stay
  # Before a piece of a scattered phrase, these belong to it.
  leads: over by take last every about than
  # Visual words that, beside a whole idiom, are only its description.
  vague: thickness same line visible hidden side edge rest parent child different turn mouse animation transition scroll
  # Nouns of the vocabulary that, beside a selector, only say what it is.
  things: >-
    bubble faq product grid card box panel button link image photo picture logo icon avatar badge banner bar navbar sidebar header footer menu list item table form field
    input label title heading text paragraph section container wrapper div span block tile thumbnail modal dialog overlay popup toast message
    quote caption page screen hero gallery chip pill tab nav navigation content area strip note notice alert name price slide widget
  # Words for looks, shapes and behaviour. Unread, they are never mere names.
  visual: >-
    triangle arrow circle oval ellipse hexagon diamond star heart ribbon notch wave curve diagonal stripe dot dash line ring glow shadow gradient
    pattern texture checkerboard spinner stepper timeline accordion carousel slider toggle switch tooltip dropdown masonry marquee typewriter
    parallax ripple bubble tail caret chevron corner edge middle center half third quarter row column top bottom left right side hover focus click
    animation transition fade blur zoom flip overlap sticky scroll wrap responsive mobile phone tablet desktop print dark light theme mode
    landscape portrait rtl ltr baseline subgrid sprite mask outline underline bold italic odd even first last sibling parent child ancestor
    neighbor rest remainder others equal same different bigger smaller wider taller hidden visible delay turn sequence order weekday weekend
    monday tuesday wednesday thursday friday saturday sunday night ie ios iphone android retina keyboard touch mouse error
