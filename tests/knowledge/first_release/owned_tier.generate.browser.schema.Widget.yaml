- id: back-to-top
  phrases: ["(back|scroll) to top (button|link)"]
  members:
    button: {default: "#to-top", hints: top back button, tag: button}
  words: smooth smoothly
  code: |
    @button.addEventListener("click", () => {
    window.scrollTo({ top: 0, behavior: "smooth" });
    });
  ask: "js for a back to top button #up"
  act: "@button.click();"
  expect: "calls[0] === 'scrollTo'"
- id: scroll-progress
  phrases: ["(scroll|reading) progress [bar|indicator]"]
  signs: ["width percent|percentage|far scroll"]
  members:
    bar: {default: "#progress", hints: bar progress}
  words: been read through width percent percentage page scroll scrolled far how user down
  code: |
    window.addEventListener("scroll", () => {
    const range = document.documentElement.scrollHeight - window.innerHeight;
    @bar.style.width = `${range > 0 ? (window.scrollY / range) * 100 : 0}%`;
    });
  ask: "scroll progress bar: set the width of #bar to how far the page is scrolled"
  act: "fire(window, 'scroll');"
  expect: "@bar.style.width === '0%'"
- id: hide-on-scroll-down
  phrases: ["scroll down ... scroll [back] up"]
  members:
    bar: {default: header, hints: header nav navbar bar top}
  options:
    cls: ["add {cls:state_class}"]
  needs: [cls]
  words: remove hide back off
  code: |
    let lastY = window.scrollY;

    window.addEventListener("scroll", () => {
    @bar.classList.toggle(@cls:class, window.scrollY > lastY);
    lastY = window.scrollY;
    });
  ask: "add the class tucked to #top when I scroll down and remove it when I scroll up"
  act: "window.scrollY = 50; fire(window, 'scroll');"
  expect: "@bar.classList.contains(@cls:class)"
- id: current-link
  phrases: ["link (for|to|of|matching|that match) current (page|url|path)", "(current|active) page ['s] [nav] link"]
  signs: ["link current page|path|url|pathname"]
  members:
    links: {default: nav a, hints: link nav menu, many: true, tag: a, attributes: 'href="/"'}
  options:
    query: ["ignore query string"]
    cls: ["{cls:state_class}"]
  defaults: {cls: active}
  words: whose href path pathname match url mark highlight nav navigation give
  code: |
    @links.forEach((link) => {
    link.classList.toggle(@cls:class, link.pathname === location.pathname);
    });
  ask: "mark the nav link for the current page with class active"
  expect: "@links[0].classList.contains(@cls:class)"
