# Lists that tell idle words from requirements. `words` match as typed, and `stems` in any inflection.

words:
  complaints: >-
    too currently now ugly keeps annoying cramped hard boring wrecking breaking ruins vary varies sometimes moment touching touches
    squished squashed stutters leak leaks complain complained complains tiny huge awful messy weird dull abrupt jarring overflowing overflows
    lose loses bursting absurdly clashes cluttered illegible unreadable unreadably cuts
  wishes: should must want wants need needs please pls how what which mustn't shouldn't could would 'd
  # After these, an earlier complaint is a task too.
  additions: also
  openers: and but then also so now just only plus ( css
  imperatives: >-
    skip exclude ignore make give add put set use show hide keep turn center centre style colour color lay place pin fix stick stack limit cut remove take get change
    convert replace switch rename move write draw let stop fade rotate scale align split wrap truncate clamp highlight underline bold
    round space number stripe freeze scope merge combine pull extract rewrite swap drop delete apply animate slide spin shrink grow cap clip crop
    darken lighten dim blur indent push position arrange display increase decrease reduce double bump grey gray strike cross prevent disable define
    create build do no not never leave update insert append prefix overlay float line collapse reset force have can tint shade flip spread
    lose flow outline stretch separate zoom restyle load include sort order minify flatten nest expand shorten simplify refactor tidy halve slow speed
    capitalise capitalize italicise italicize justify tilt mirror respect preserve allow enable bring fill cover anchor attach overlap nudge shift lift raise
    lower widen restrict strip clear invert reverse alternate stagger balance hyphenate break fit size mark print kill match express redo wait
  finite: is are was were has have had 's 're 've 'm does did won can keep keeps looks look seems get gets comes goes ends shows holds contains wraps sits uses lives varies vary still
  before_objects: the a an it them this these my our its all each every that so when if sure
  symptoms: >-
    scrolls makes goes runs jumps snaps slides moves shifts covers overlaps overflows stretches shrinks grows drops falls sticks stays appears disappears
    turns wraps breaks spills pokes pushes hides fades flickers flashes repeats stops starts takes leaves causes because
  subordinators: when if that which who whose until unless while once where as
  subjects: the they it there both each all my our i we these this its their some
  # Whoever opens a statement with one of these tells of how things are.
  owners: my our i we there people users visitors customers readers someone everyone students members client clients
  before_amounts: than by of over under after before about with max
  part_joints: and but with so then while plus
  joints: when while if or than even until whenever once unless nothing none neither nor
  after_page: background text font should gets needs a 's
  clause_ends: and but when on with while unless except below under above
  # These pick some elements out of others.
  narrowing: nested deeper inner child children first last other others except hover sub only desktop mobile screens odd even next previous current active selected
  # These set one thing against another, so a property of the same name does not bear them out.
  relations: top bottom left right center centre middle above below under over behind before after between first last start end none all not hover focus
  counts: two three four five six seven eight nine ten twelve twenty thirty several many few multiple both
  between_names: the a an my our each every all its their ( ) class called named has have with is are element elements in of inside for on
  before_names: for of in on between inside within
  before_nouns: the my our its their each every all these those this that some any of in on inside within from to
  painted: background text border shadow overlay
  occasions: phone phones mobile tablet tablets desktop hover print printing
  adders: add with put show like want draw
  before_asides: for like as

stems:
  harmless: >-
    but plus only where inside within already basically simple clean neat nicely neatly little bit usual standard classic typical actual real
    overall total whole entire directly straight away automatically always again still even ever anymore though however anyway either
    idea trick approach solution version example please thanks cheers pls plz possible easy helpful help matter mean know think guess tell see
    end result look feel like something anything use used using via apply include included including together too well aswell
    element tag class selector rule declaration property value style styling stylesheet css markup html browser default user visitor people someone
    one thats its im ive new existing current original old present there here who whose than about roughly approximately around
    sized long lot much very quite rather pretty kind sort now today shop store blog app designer client boss teacher manager split out up page site firefox chrome safari work support modern then get gets keep stay
    put set give add take lay bring turn become make build create write define declare go come sit appear render receive gain carry leave change switch swap update restyle tweak adjust drop bump
    by any such own whatever rest slight slightly subtle subtly gentle nice minimal plain custom comfortable regular normal generic reusable global tidy elegant decent sensible suitable fine okay
    exactly precisely purely entirely totally just extra more back off across along throughout through onto upon per effect attribute attr layout variant modifier utility need require
    content text word stuff etc instead whichever win lay laid curly readable legible redo unit
  # Nouns of the vocabulary that, beside a selector, only say what it is.
  things: >-
    bubble faq product grid card box panel button link image photo picture logo icon avatar badge banner bar navbar sidebar header footer menu list item table form field
    input label title heading text paragraph section container wrapper div span block tile thumbnail modal dialog overlay popup toast message
    quote caption page screen hero gallery chip pill tab nav navigation content area strip note notice alert name price slide widget
  # Words for looks, places, shapes and behaviour. Unread, each must be borne out by the answer.
  visual: >-
    triangle arrow circle oval ellipse hexagon diamond star heart ribbon notch wave curve diagonal stripe dot dash line ring glow shadow gradient
    pattern texture checkerboard spinner stepper timeline accordion carousel slider toggle switch tooltip dropdown masonry marquee typewriter
    parallax ripple tail caret chevron corner edge middle center half third quarter row column top bottom left right side hover focus click
    animation animate transition fade blur zoom flip overlap sticky scroll wrap responsive mobile phone tablet desktop print dark light theme mode
    landscape portrait rtl ltr baseline subgrid sprite mask outline underline bold italic odd first last sibling parent ancestor
    neighbor remainder others equal same different bigger smaller wider taller hidden hide visible invisible delay sequence weekday weekend
    monday tuesday wednesday thursday friday saturday sunday night ie retina keyboard touch mouse
    above below under underneath beneath over behind between before after beside next front opposite horizontal horizontally vertical vertically sideways diagonally
    wide tall narrow big large small thick thin round square transparent opaque twice double triple size radius gap space spacing indent font
    rotate spin tilt slide bounce pulse shake blink grow shrink stretch expand collapse move shift push pin stick float stack align fix fixed
    crop clip cut truncate ellipsis reverse alternate stagger pause loop forever repeat snap drag swipe resize select disable check tick invalid valid
    highlight tint darken lighten dim brighten blend filter icon bullet marker number counter divider separator border background color overlay backdrop
    thumb track knob handle scrollbar cursor placeholder badge bubble label caption pill dashed dotted solid uppercase lowercase capital
    upward downward down clockwise anticlockwise smooth smoothly slowly quickly instantly gradually evenly equally respectively fluid scale variable fallback comment contrast
    sort merge rename nest minify shorthand longhand prefix important remove delete open close empty full fill cover fit span break screen viewport window
