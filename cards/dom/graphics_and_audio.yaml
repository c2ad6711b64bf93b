- id: dom.canvas-save
  asks: [ctx.save and ctx.restore, canvas save and restore, canvas state stack]
  covers: context
  answer: >-
    `ctx.save()` pushes the canvas's drawing state (transform, colours, line width, opacity, clip) on a stack, and
    `ctx.restore()` pops it back. They do not save or undo pixels. Put them around a `translate` or `rotate`, so
    that it affects one shape only.
- id: dom.canvas-clear
  asks: [clear a canvas, clearRect, canvas drawing leaves a trail]
  covers: frame
  answer: >-
    `ctx.clearRect(0, 0, canvas.width, canvas.height)` erases the whole canvas. A canvas keeps every pixel that was
    drawn, so an animation must clear it at the start of each frame, or moving things leave a trail.
- id: dom.canvas-blurry
  asks: [canvas is blurry, canvas looks stretched, devicePixelRatio]
  covers: size width height css retina
  answer: >-
    A canvas has two sizes: its `width` and `height` attributes set how many pixels it holds, and CSS only stretches
    that bitmap. Set the attributes to the displayed size times `devicePixelRatio`, and scale the context by that
    ratio, to keep it sharp on high-density screens.
- id: dom.autoplay-policy
  asks: [autoplay policy, AudioContext was not allowed to start, audio will not play until the user clicks]
  covers: sound browser blocked chrome
  errors:
    - "The AudioContext was not allowed to start"
    - "play() failed because the user didn't interact with the document first"
  answer: >-
    Browsers block sound until the user has interacted with the page: that is the autoplay policy. Create or
    `resume()` the `AudioContext`, or call `play()`, inside a click or key handler (a user gesture). A muted video
    may autoplay.
- id: dom.key-vs-code
  asks: [event.key vs event.code, key vs code in keyboard events, event.code]
  covers: wasd layout controls keyCode
  answer: >-
    `event.key` is the character produced, so it depends on the keyboard layout and on Shift. `event.code` is the
    physical key's position, such as `KeyW`, on every layout. Use `code` for game controls and `key` for text and
    shortcuts. `keyCode` is deprecated.
- id: dom.delta-time
  asks: [delta time, frame rate independent movement, game runs faster on another monitor]
  covers: loop dt speed
  answer: >-
    Delta time is the time that has passed since the last frame. Multiply each speed by it, and things move the same
    distance each second whatever the frame rate. Without it, a game runs faster on a 144 Hz screen than at 60 Hz.
- id: dom.object-url
  asks: [URL.createObjectURL, revokeObjectURL, blob URL]
  covers: object after always
  answer: >-
    `URL.createObjectURL(blob)` gives a temporary `blob:` URL that points to data held in memory, for use as a
    link's `href` or an image's `src`. The data is kept as long as the URL lives, so call `URL.revokeObjectURL`
    afterwards to release (free) the memory and avoid a leak.
- id: dom.pointer-events
  asks: [pointer events vs mouse events, pointerdown vs mousedown, touch events vs pointer events]
  covers: pen
  answer: >-
    Pointer events (`pointerdown`, `pointermove`, `pointerup`) fire for a mouse, a finger and a pen alike, so one
    handler serves every device. Mouse and touch events each cover one kind of input. Prefer pointer events in new
    code.
- id: dom.match-media
  asks: [matchMedia, media query in a script]
  covers: window
  answer: >-
    `window.matchMedia("(max-width: 600px)")` evaluates a CSS media query from JavaScript. Its `matches` property
    says whether it holds now, and its `change` event fires when that flips.
- id: dom.send-beacon
  asks: [sendBeacon, send data when the page closes]
  covers: navigator analytics
  answer: >-
    `navigator.sendBeacon(url, data)` queues a small POST request that the browser still sends after the page is
    closed. It gives no response, so it suits analytics.
- id: dom.server-sent
  asks: [server-sent events, EventSource, server-sent events vs WebSocket]
  covers: sse
  answer: >-
    Server-sent events are a one-way stream from the server to the browser over a plain HTTP connection, read with
    `EventSource`, which reconnects by itself. A WebSocket is two-way. Use the first for live feeds, and the second
    for chat and games.
