- id: html.playsinline
  asks: [playsinline, video goes fullscreen on iPhone]
  covers: video iphone ios
  answer: >-
    `playsinline` makes a video play in place, inside the page, on iPhones. Without it iOS Safari switches to
    fullscreen when playback starts. Autoplay there needs it together with `muted`.
- id: html.viewbox
  asks: [viewBox, four numbers in viewBox]
  covers: svg
  answer: >-
    `viewBox="minX minY width height"` sets an SVG's own coordinate system: the x and y of its top-left corner (the
    origin), then the width and height of the area that is visible. That area is scaled to fit whatever size the SVG
    is shown at.
- id: html.inputmode
  asks: [inputmode, inputmode vs type number]
  covers: numeric keyboard
  answer: >-
    `inputmode` only chooses which on-screen keyboard a phone shows, such as the numeric keypad; it validates
    nothing. Use `inputmode="numeric"` on a text input for card numbers and codes, and `type="number"` for real
    quantities.
- id: html.integrity
  asks: [integrity attribute, integrity on a script tag, subresource integrity]
  covers: script crossorigin hash cdn
  answer: >-
    `integrity` holds a hash of the file that you expect. The browser hashes what it downloads, and refuses to run
    it if the two differ, so a file that was tampered with on a CDN is blocked. It needs `crossorigin` for another
    origin.
- id: html.inert
  asks: [inert attribute, make a section inert]
  covers: modal
  answer: >-
    `inert` makes an element and all inside it non-interactive: it cannot be clicked or focused, and screen readers
    skip it. It suits the page behind a modal.
- id: html.preconnect
  asks: [preconnect, dns-prefetch]
  covers: link rel
  answer: >-
    `<link rel="preconnect">` opens the connection to another origin (DNS, TCP and TLS) early, so a later request to
    it, such as for fonts, starts faster. `dns-prefetch` does only the DNS lookup.
- id: html.base
  asks: [base tag, base href]
  covers: relative
  answer: >-
    `<base href>` sets the URL that every relative link, image and script on the page is resolved against. It also
    affects `#fragment` links, which often surprises.
- id: html.track
  asks: [track tag, video captions and subtitles]
  covers: vtt
  answer: >-
    `<track>` attaches a WebVTT file of timed text to a video: captions for those who cannot hear, or subtitles in
    another language. `default` turns it on.
- id: html.sandbox-attribute
  asks: [iframe sandbox attribute, sandboxed iframe]
  covers: allow-scripts
  answer: >-
    `sandbox` restricts an iframe: no scripts, forms, popups or navigation of the top page, and it is treated as a
    foreign origin. Tokens such as `allow-scripts` give single permissions back. Use it for content that you do not
    trust.
- id: html.step-attribute
  asks: [step attribute, number input rejects decimals]
  covers: any
  answer: >-
    `step` is the increment between the allowed values of a number input, and is 1 by default, so decimals are
    invalid. Use `step="0.01"` for prices, or `step="any"` to allow every decimal.
