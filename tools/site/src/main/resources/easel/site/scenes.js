// Scenes in the notes. A scene's own page starts it when it comes into view, and pauses it out of view.

function runInPlace(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { href: src, title } = event.currentTarget;
  event.currentTarget.replaceWith(Object.assign(document.createElement("iframe"), { src, title, allow: "fullscreen" }));
}

// A figure is part of the text, so the wheel scrolls the page, even after the reader has played with it.
function keepWheel(figure) {
  const inside = figure.contentDocument;
  inside?.addEventListener("wheel", event => inside.fullscreenElement || event.stopPropagation(), true);
}

document.addEventListener("load", ({ target }) => target.matches?.(".live iframe") && keepWheel(target), true);
