- id: dom.prevent-default
  asks: [preventDefault, event.preventDefault, cancel the default action of an event, stop a link from navigating when clicked]
  covers: e handler listener call
  answer: >-
    `event.preventDefault()` cancels the browser's built-in action for the event, such as
    submitting a form and reloading the page, or following a link. The event still bubbles; stopping
    that is the job of `stopPropagation()`.
  page: <input type="checkbox">
  example: |
    const box = document.querySelector("input");
    box.addEventListener("click", (event) => event.preventDefault());
    box.click();
    console.log(box.checked);
  output: false
  source: Event.preventDefault
