# Widgets that put elements in order.

- id: sort-by-choice
  phrases: ["sort (dropdown|select|menu)"]
  signs: ["sort|reorder|order asc|ascending desc|descending change|select|dropdown"]
  members:
    choice: {default: "#sort", hints: sort order direction select, tag: select}
    holder: {default: "", hints: grid list container products results}
    items: {default: ".item", hints: product item card row, many: true, inside: holder, attributes: 'data-@key="%"'}
  options:
    key: ["{key:data_key} [like {sample:quoted}]"]
    values: ["[values|options] =asc (and|or|/) =desc"]
    trigger: ["when it change"]
    direct: ["[all] directly"]
    live: ["(no|without) [page] (reload|reloading|refresh)"]
  needs: [key, values]
  words: sort reorder order change price number numerically value add each product item card inside
  code: |
    @choice.addEventListener("change", () => {
    const sign = @choice.value === "desc" ? -1 : 1;
    const compare = (a, b) => a - b || a.localeCompare(b);
    const sorted = [...@items].sort((a, b) => sign * compare(a.dataset.@key:camel, b.dataset.@key:camel));
    sorted.forEach((item) => item.parentElement.append(item));
    });
  ask: "a select #sort has the values asc and desc. when it changes, reorder each .product by its data-price"
  act: "@choice.innerHTML = '<option>desc</option>'; fire(@choice, 'change');"
  expect: "@items[0].parentElement.lastElementChild === @items[0]"
