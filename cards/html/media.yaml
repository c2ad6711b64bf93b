- id: html.img
  asks: [add an image, img tag, insert a picture]
  answer: >-
    Use `<img>` with the file's path in `src` and a description in `alt`.
  example: |
    <img src="cat.jpg" alt="A cat asleep on a sofa" width="600" height="400">
  source: <img>
- id: html.img-broken
  asks:
    - image not showing
    - broken image icon
    - image works locally but not online
    - image won't load
    - image shows a broken icon
    - broken image in my page
  covers: loading displaying page picture photo appear src folder load shows
  answer: >-
    The path is usually wrong. It is relative to the HTML file, needs forward slashes and the right
    extension, and is case-sensitive on most servers. Look for a 404 in the Network tab.
  source: <img>
- id: html.alt
  asks: [alt attribute, alt text, alt vs title, write good alt text, why images need alt text]
  covers: image missing required purpose seo
  answer: >-
    `alt` is an image's text alternative: screen readers read it aloud, it shows if the image fails
    to load, and search engines use it. Briefly say what the image conveys; use `alt=""` for
    decoration. `title` is only a hover tooltip.
  source: <img>
- id: html.img-size
  asks:
    - width and height on an img
    - layout shift from images
    - why set image dimensions
    - put width and height on an img
    - img width and height attributes
  covers: css resizes anyway attributes jumps put
  answer: >-
    The attributes give the browser the aspect ratio before the file loads, so it reserves the space
    and the content does not jump (layout shift). CSS can still resize the image with `max-width:
    100%; height: auto`.
  source: <img>
- id: html.srcset
  asks: [srcset, srcset and sizes, serve different image sizes]
  covers: retina
  answer: >-
    `srcset` lists the same image at several widths, and `sizes` says how wide it will be shown. The
    browser downloads the best fit for the screen. Phones then get a smaller file, which saves
    bandwidth, and high-density (retina) screens a sharper one.
  example: |
    <img src="s.jpg" srcset="s.jpg 480w, l.jpg 1200w" sizes="(min-width: 800px) 50vw, 100vw" alt="Harbour">
  source: <img>
- id: html.picture
  asks: [picture element, picture vs srcset, WebP with a fallback, picture vs img]
  answer: >-
    `<picture>` uses the first `<source>` that matches, for different formats or crops, and falls
    back to its `<img>`. For the same image at different sizes, `srcset` alone is enough.
  example: |
    <picture><source srcset="a.webp" type="image/webp"><img src="a.jpg" alt="Harbour"></picture>
  source: <picture>
- id: html.lazy
  asks: [lazy load images, loading lazy, load images only when visible]
  answer: >-
    `loading="lazy"` delays an image or iframe until it nears the viewport. Leave it off images at
    the top of the page.
  example: |
    <img src="a.jpg" alt="Harbour" loading="lazy" width="600" height="400">
  source: <img>
- id: html.figure
  asks: [figure and figcaption, add a caption to an image, figure vs img]
  answer: >-
    `<img>` is the image itself. `<figure>` wraps self-contained content and ties it to a
    `<figcaption>`.
  example: |
    <figure><img src="a.jpg" alt="Boats at dawn"><figcaption>Whitby, 2024</figcaption></figure>
  source: <figure>
- id: html.image-link
  asks: [make an image a link, clickable image, image inside an anchor]
  answer: >-
    Wrap the image in `<a>`, and make `alt` describe the destination.
  example: |
    <a href="/"><img src="logo.png" alt="Home"></a>
  source: <a>
- id: html.img-background
  asks: [img vs background-image, when to use a background image instead of img, content vs decorative images]
  answer: >-
    Use `<img>` for content: it has alt text, is indexed and prints. Use CSS `background-image` for
    decoration, which screen readers ignore.
- id: html.video
  asks: [embed a video, video tag, add audio to a page]
  covers: play mp4 mp3
  answer: >-
    Use `<video>` or `<audio>` with `controls`, which shows the player's buttons.
  example: |
    <video src="clip.mp4" controls></video>
    <audio src="song.mp3" controls></audio>
  source: <video>
- id: html.autoplay
  asks: [autoplay not working, autoplay a video, looping background video]
  covers: iphone start automatically chrome safari play
  answer: >-
    Browsers block autoplay with sound. Add `muted`, and `playsinline` for iPhones.
  example: |
    <video src="clip.mp4" autoplay muted loop playsinline></video>
  source: <video>
- id: html.iframe
  asks: [iframe, embed another website, iframe refused to connect, embed a YouTube video]
  covers: sandbox site page inside blocked
  answer: >-
    An `<iframe>` embeds another page inside yours; `sandbox` restricts what it may do. Sites can
    forbid framing with `X-Frame-Options` or CSP, so use their embed URL, as with YouTube.
  example: |
    <iframe src="https://example.com" title="Example"></iframe>
  source: <iframe>
- id: html.svg-canvas
  asks: [SVG vs canvas, canvas element, SVG]
  answer: >-
    SVG is vector graphics: shapes are DOM elements that scale sharply and take CSS and events.
    Canvas is a pixel bitmap that you draw on with JavaScript. Use SVG for icons and charts, and
    canvas for games or thousands of objects.
  source: <canvas>
- id: html.formats
  asks: [PNG vs JPG, which image format to use, WebP vs PNG vs JPEG, SVG vs PNG]
  answer: >-
    JPEG is lossy and suits photos. PNG is lossless with transparency, for screenshots. SVG is
    vector and scales to any size, for logos. WebP and AVIF are usually smaller than JPEG or PNG.
