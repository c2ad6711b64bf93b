"use strict";
// HTML and CSS facts, from @vscode/web-custom-data.

/** @param {string} language @returns {any} */
const load = (language) => require(`@vscode/web-custom-data/data/browsers.${language}-data.json`);

/** @param {string} kind @param {any} item @param {string} [owner] */
const entry = (kind, item, owner) => ({
  kind,
  owner,
  name: item.name,
  doc: item.description?.value ?? item.description,
  url: item.references?.find((/** @type {any} */ link) => link.name.startsWith("MDN"))?.url,
  signature: item.syntax,
  deprecated: item.status === "obsolete",
  nonstandard: item.status === "nonstandard",
});

/** @param {{name: string}[]} [items] */
const namesOf = (items = []) => [...new Set(items.map(({ name }) => name))];

function* htmlEntries() {
  const { tags, globalAttributes, valueSets } = load("html");
  /** @param {any[]} attributes @param {string} owner */
  const attributesOf = (attributes, owner) =>
    namesOf(attributes).map((name) => {
      // The data lists some attributes twice, with a part of the facts in each.
      const item = Object.assign({}, ...attributes.filter((other) => other.name === name));
      const valueSet = valueSets.find((/** @type {any} */ set) => set.name === item.valueSet);
      const facts = { values: namesOf(valueSet?.values), boolean: item.valueSet === "v" };
      return { ...entry("html_attribute", item, owner), ...facts };
    });
  yield* attributesOf(globalAttributes, "");
  for (const tag of tags) {
    yield { ...entry("html_tag", tag), void: tag.void };
    yield* attributesOf(tag.attributes, tag.name);
  }
}

function* cssEntries() {
  const { properties, atDirectives, pseudoClasses, pseudoElements } = load("css");
  for (const property of properties) {
    yield { ...entry("css_property", property), values: namesOf(property.values) };
    for (const value of property.values ?? []) yield entry("css_value", value, property.name);
  }
  for (const rule of atDirectives) {
    yield entry("css_at_rule", rule);
    for (const item of rule.descriptors ?? [])
      yield { ...entry("css_descriptor", item, rule.name), values: namesOf(item.values) };
  }
  for (const pseudo of [...pseudoClasses, ...pseudoElements]) yield entry("css_pseudo", pseudo);
}

/** @param {string} event @returns {string | undefined} */
const eventDoc = (event) =>
  load("html").globalAttributes.find((/** @type {any} */ item) => item.name === `on${event}`)
    ?.description?.value;

const webEntries = () => [...htmlEntries(), ...cssEntries()];

module.exports = { eventDoc, webEntries };
