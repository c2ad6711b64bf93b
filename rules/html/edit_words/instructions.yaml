# Each `edit.NAME` class is matched in every instruction. See docs/html.md.

edit.idle: [
  "[and] (update|fix|change) (anything|everything|whatever) [that] (refer to|point (to|at)|use) it", "(that|this) one only", "only (that|this) one", "(cap|limit) length",
  "<add> pattern for (that|it)", "(my|our) (script|js|javascript|css|code) (read|use|need|depend on|rely on) (it|them)", "(not|never) (change|touch|rename) {k:kept}+",
  "[but] (leave|keep) {k:switch} attribute", "(not|never) (delete|remove) it", "[properly|correctly] (connect|associate|link) [to them]",
  "(keep|leave|preserve|same|retain) [same] {k:kept}+ [[as] (is|it be|they be)|same|intact|alone|unchanged|untouched|work]", "(without|no) [any] (js|javascript|script|css)",
  "(instead|rather) have", whatever it take, for me, "where (need|appropriate|it make sense)", change, set, update, switch, turn, convert, add, give, put, apply, mark,
  enable, instead, rather, "(in|of|to|on) (this|the|my) (html|markup|code|snippet|page)", "[html] (attribute|tag|element)", user, person, visitor, customer, both, real,
  actual,
  "(keep|leave|preserve|same|retain) [same] (class|id|attribute|text|content|value|name|styling|style|label|default|wording|everything else|rest|other attribute|order) [(,|and) [same] (class|id|attribute|text|content|value|name|default|label)] [(,|and) (class|id|text|name|default|label)] [[as] (is|it be|they be)|same|intact|alone|unchanged|untouched]",
  "(not|without) (touch|change) (anything else|rest|other|other (field|link|one))", "nothing else [should] [change]", "(everything|all) else (stay|remain) [same|as is]",
  "leave other [one] (alone|as (is|they be))", "for (accessibility|a11y|seo|performance|<reader>|security)",
  "(my|our) ... (assignment|teacher|reviewer|linter|boss|client) (say|want|ask) [us|me]", everywhere,
  "[and] (update|fix|change|include|along with) [all] (reference|use|label|css|script|selector|link) [to it|to match|too|accordingly]",
  "(everywhere|wherever) it be (use|reference)", "so (label|link|everything|it) still work", "[and] keep (label|link|everything|it) (work|connect|link|associate)", to match,
  accordingly, right now, new, extra, from now on, automatically, replace, swap, limit, restrict, "i inherit (this|it)", "[and] keep it in (list|dropdown|menu)", as well,
  too, "on (each|every) (one|of them)", "(leave|keep) [other] attribute alone", "it be (a|an) {x:subject}", in here, "(round|around)",
  "(we|i) (validate|check|do|handle) ... in (js|javascript) [now]", "(leave|keep) it in (list|dropdown|menu)", order do not matter, "make (it|them) so", over,
  "{k:kept}+ [should|can|must] (stay|remain) [same|as (is|they be)]", "(and|with|along with) (=its|=their) label [too]", "[leave|with] (cell|value) (empty|blank) [for now]",
  "(empty|blank) cell"
]
edit.add: ["(add|insert|include|append|put|need|want|stick|place|create) [in]", "give ... (=a|=an)", "(link|load|attach|embed|import) [in]"]
edit.wrap: ["(wrap|enclose|nest|surround|group|put|place) ... (in|inside|into|with|within)", "(wrap|enclose|surround|group) (in|inside|with)"]
edit.replace: ["(replace|swap) ... (with|for|by)"]
edit.move: [move, put, shift, place, "should (come|go|be|appear|sit)", "(=comes|=goes|=belongs)"]
edit.swap: ["(swap|switch|flip|exchange) [(order|position|place) of|order|around]"]
edit.keep: [
  "[but] not one in", "[,] (except|apart from|other than) [for]", "(have|be) not (move|affect|change)",
  "[should|can|must] (stay|remain) [as] [bullet|same|it be|is|they be|unchanged|optional|alone]", "leave ... (alone|untouched|unchanged|as (is|it be|they be))", keep,
  not touch, but not, "(=all|everything) but"
]
edit.between: ["[in] between [these|them|two]", in middle]
edit.where:
  before: ["[just|right|directly] (before|above|ahead of|in front of)"]
  after: ["[just|right|directly] (after|below|under|underneath|beneath|next to|beside|following)"]
  prepend: ["(at|to) [very] (top|start|beginning|front) [of]", "[as] first [item|option|row|child|one] [in|of]", "on top"]
  append: ["(at|to) [very] (end|bottom) [of]", "[as] last [item|option|row|child|one] [in|of]"]
  in: [to, in, into, inside, within]
edit.rename: [
  "(rename|change) [{kind:naming}] [name] [from] {old:token} [{kind:naming}] (to|as|into|->) {new:token}", "{kind:naming} {old:token} (should be|->|to|become) [call|rename to] {new:token}",
  "(replace|swap) [{kind:naming}] {old:token} [{kind:naming}] (with|for) {new:token}"
]
edit.position:
  nth: ["{n:ordinal} [{count:number}]"]
  "0": [top]
  "-1": ["(last|final|bottom) [{count:number}]"]
  "-2": ["second [to] last"]
edit.called: ["[that|which] (say|read)", "[with] (id|class|name|text) [of|=]", called, named, labelled, for, "[that] (go|link|point) to", about]
edit.within: [in, inside, within, of, under, from]
edit.except: ["[,] (except|but|apart from|other than|but not) [for]", "[,] (save|excluding|besides)"]

naming: {id: [id], class: ["[css] class"]}
becomes: [to, into, "(should|must) (be|become)", be, as, with, for, use, "->", become, in favour of]
new_value: ["{same:quoted}", "{same:href}", "{same:amount}", "{same:email}", "{direct:text}", "{same:code}", "{same:identifier}"]
property:
  null: ["{same:attribute}", "{same:dashed}"]
  text: ["[link|button|heading|visible] (text|wording)", content]
  label: ["label [text]"]
  alt: [alt text, alternative text]
  placeholder: [placeholder text]
  href: [url, address, destination]
  src: [source, file]
  maxlength: ["(max|maximum) length", character limit]
  minlength: ["(min|minimum) length"]
  max: ["maximum [value]"]
  min: ["minimum [value]"]
  value: [default value]
  title: [tooltip]
  caption: [caption]
  aria-label: ["(aria label|accessible name)"]
  data-testid: [test id]
switch:
  required: [required, mandatory]
  disabled: [=disabled]
  readonly: [readonly, read only]
  checked: [=checked, =ticked]
  selected: [=selected]
  autoplay: [autoplay, auto play]
  controls: [=controls]
  loop: [loop]
  muted: [mute]
  autofocus: [autofocus]
  hidden: [=hidden]
  multiple: [multiple]
  novalidate: [novalidate]
  defer: [defer]
  async: [async]
  open: [=open]
  download: [download]
  reversed: [=reversed]
  onclick: ["[inline] onclick [handler]"]
  style: [inline =style, style attribute]
  loading: [lazy load]
  placeholder: [=placeholders]
  target: [target blank]
  frameborder: [frameborder]
  border: [border attribute]
tag_name:
  h1: [heading 1, h1, =h1s, "(main|top level) heading"]
  h2: [heading 2, h2, =h2s, "(second level|level 2) heading"]
  h3: [heading 3, h3, =h3s, "(third level|level 3) heading"]
  h4: [h4, =h4s]
  h5: [h5]
  h6: [h6]
  p: [paragraph, p]
  div: [div]
  span: [span]
  section: [section]
  article: [article]
  aside: [aside]
  nav: [nav]
  header: [header]
  footer: [footer]
  main: [main]
  strong: [strong]
  em: [em]
  mark: [mark]
  small: [small]
  code: [=code]
  blockquote: [blockquote]
  address: [address]
  cite: [cite]
  kbd: [kbd]
  figure: [figure]
  figcaption: [figcaption]
  time: [time tag]
  s: [s tag]
  del: [del]
  ins: [ins]
  q: [q tag]
  pre: [pre]
typed_as:
  email: [email]
  password: [password]
  number: [number, numeric]
  tel: ["(tel|phone|telephone) [number]"]
  url: [url]
  search: [search]
  date: [date]
  time: [time]
  color: [color]
  hidden: [hidden]
  text: ["[plain] text"]
emphasis:
  strong: [bold, strong]
  em: [italic, emphasize, italicize]
  mark: [highlight]
  s: ["(strike|cross) (out|through)", strikethrough]
  u: [underline]
  sub: [subscript]
  sup: [superscript]
  code: [inline code]
  kbd: ["keyboard (key|input)", kbd]
cell: ["{same:quoted}", "{single:text}"]
b_and_i: ["b [tag] (and|/) i [tag]"]
strong_and_em: ["strong (and|/) em"]
old_words: ["{same:quoted}", "{said:label}"]
switch_name: [=required, =disabled, readonly, autofocus, =hidden, multiple, novalidate, defer, async, =open, download, =reversed, =controls, =loop, =muted, inert]
turned: [<becomes>, =a, =an, "(=them|=these|=it)"]
region: [header, nav, main, footer, aside, article, section]
kept: [class, id, attribute, text, content, value, name, styling, style, label, default, wording, order, placeholder, "[click] handler", onclick, href, link text, selection, size, alt]
folder: ["{same:path}", "{same:quoted}", "{same:code}", "{same:url}", "{same:any}"]
figure: ["{shaped:any}"]
edit.value: ["[[should] (be|get|have|say|cost|read) [in|at|on]|=|->] {v:given_value}"]
given_value: [
  "{same:quoted}", "{same:short_name}", "{same:price}", "{same:identifier}", "{same:clock}", "{same:date}", "{same:file}", "{same:email}", "{same:capitals}"
]
aside_text: {"($x)": ['\( {x:wording} \)'], $q: ["{q:quoted}"], "*": ["*", asterisk]}
class_name: ["{same:quoted}", "{same:selector}", "{same:identifier}"]
category:
  apple apricot banana blackberry blueberry cherry fig grape grapefruit kiwi lemon lime mango melon orange peach pear pineapple plum raspberry strawberry watermelon: [fruit]
  asparagus bean beetroot broccoli cabbage carrot cauliflower celery courgette cucumber kale leek lettuce onion parsnip pea pepper potato pumpkin radish spinach turnip: [vegetable, veg, veggie]
  monday tuesday wednesday thursday friday mon tue wed thu fri: [weekday]
  saturday sunday sat sun: [weekend]
  coffee tea cocoa hot-chocolate latte espresso cappuccino mocha americano: ["hot [drink]"]
  juice water cola lemonade milkshake smoothie soda iced-tea iced-coffee orange-juice: ["cold [drink]"]
  mouse rat hamster gerbil guinea-pig squirrel: [rodent]
  dog cat horse rabbit cow sheep mouse rat hamster lion tiger whale: [mammal]
  salmon trout cod tuna goldfish carp haddock zebrafish medaka shark: [fish]
  parrot budgie canary robin owl eagle sparrow duck pigeon: [bird]
  france germany spain italy portugal ireland poland sweden norway greece netherlands uk united-kingdom paris london berlin madrid rome lisbon: [europe]
  japan china india thailand vietnam indonesia singapore south-korea tokyo beijing delhi seoul bangkok: [asia]
  kenya nigeria egypt ghana morocco south-africa nairobi cairo lagos: [africa]
  usa united-states canada mexico brazil peru chile argentina new-york toronto lima: [americas]
named_cell: ["{same:quoted}", "{single:label}"]
