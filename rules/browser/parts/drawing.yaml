# Actions on a canvas.

- id: draw-circle
  role: action
  phrases: [
    "draw [filled|solid] {c:colour} [filled|solid] circle [,] [with|of] radius [of] {r:number} [px] [,] (in|at) (middle|center) of {el}",
    "draw [filled|solid] {c:colour} [filled|solid] circle (in|at) (middle|center) of {el} [,] [with] radius [of] {r:number} [px]"]
  code: |-
    const pen = @el.getContext("2d");
    pen.fillStyle = @c;
    pen.beginPath();
    pen.arc(@el.width / 2, @el.height / 2, @r, 0, Math.PI * 2);
    pen.fill();
  kinds: {el: canvas}
  flags: [script]
  ask: "draw a red circle, radius 40, in the middle of canvas#a"
  expect: "calls.includes('arc') && calls.includes(40)"
- id: draw-rectangle
  role: action
  phrases: [
    "draw [filled|solid] {c:colour} {wide:number} (x|by) {high:number} (rectangle|square) at {x:number} , {y:number} on {el}",
    "draw [filled|solid] {wide:number} (x|by) {high:number} {c:colour} (rectangle|square) at {x:number} , {y:number} on {el}"]
  code: |-
    const pen = @el.getContext("2d");
    pen.fillStyle = @c;
    pen.fillRect(@x, @y, @wide, @high);
  kinds: {el: canvas}
  flags: [script]
  ask: "draw a blue 30 by 20 rectangle at 5, 6 on canvas#a"
  expect: "calls.join() === 'fillRect,5,6,30,20'"
- id: download-canvas
  role: action
  phrases: ["(download|save|export) {el} as {file:path}"]
  requires: "\\.png"
  code: |-
    const link = document.createElement("a");
    link.href = @el.toDataURL("image/png");
    link.download = @file;
    link.click();
  kinds: {el: canvas}
  flags: [script]
  ask: "download canvas#a as me.png when #b is clicked"
  expect: "calls.length === 0"
