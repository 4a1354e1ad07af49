// What the editor's parts share, and what it keeps in the browser. Edits are an object that has, under its file's name,
// each text that is not the published one.
"use strict";

const $ = id => document.getElementById(id);
const shaders = JSON.parse(document.body.dataset.shaders);
const published = Object.fromEntries(shaders.files.map(file => [file.name, file.text]));

// Children that are strings become text nodes, so no shader or message is ever read as markup.
function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Shows a message under the scene, in place of the last one on its topic. With no text, it only removes that one.
function notify(topic, text, ...controls) {
  $("notice-" + topic)?.remove();
  if (text) $("notices").prepend(make("div", { id: "notice-" + topic }, make("p", {}, text), ...controls));
}

const button = (text, onclick) => make("button", { onclick }, text);
const dismiss = topic => button("OK", () => notify(topic));

// Several sites may share a host, so a key has the scene's whole path. links.js reads "solved" by the same key.
const keyOf = name => `easel ${name} ${new URL(".", location).pathname}`;

// A browser that refuses cookies throws at the very mention of its storage.
function recall(name, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(keyOf(name)));
  } catch {
    return null;
  }
}

function remember(name, value, storage = "localStorage") {
  try {
    if (value == null) window[storage].removeItem(keyOf(name));
    else window[storage].setItem(keyOf(name), JSON.stringify(value));
  } catch {
    if (!$("notice-storage")) notify("storage", "This browser does not let the page save, so a reload loses your edits. Share gives a link that holds them.");
  }
}

// What was stored or shared may name files that the scene no longer has.
const knownAmong = edits => Object.fromEntries(Object.entries(edits ?? {})
  .filter(([name, text]) => Object.hasOwn(published, name) && typeof text == "string"));

function followTheme() {
  try {
    document.documentElement.style.colorScheme = localStorage.getItem("easel-theme") ?? "";
  } catch {
    // The system's colors will do.
  }
}

followTheme();
addEventListener("storage", followTheme);
