// Scenes in the notes. A scene's own page starts it when it comes into view, and pauses it out of view.

// A finger that rests this long before it moves, in milliseconds, drags in a figure instead of scrolling.
const REST = 150;

function runInPlace(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { href: src, title } = event.currentTarget;
  event.currentTarget.replaceWith(Object.assign(document.createElement("iframe"), { src, title, allow: "fullscreen" }));
}

// A figure is part of the text, so the wheel and a swipe scroll the page, even after the reader has played with it.
function shareGestures(figure) {
  const inside = figure.contentDocument;
  inside?.addEventListener("wheel", event => inside.fullscreenElement || event.stopPropagation(), true);
  let touchedAt, rested;
  inside?.addEventListener("touchstart", event => [touchedAt, rested] = [event.timeStamp, null]);
  inside?.addEventListener("touchmove", event => {
    rested ??= event.timeStamp - touchedAt >= REST;
    if (rested && event.cancelable) event.preventDefault();
  }, { passive: false });
}

document.addEventListener("load", ({ target }) => target.matches?.(".live iframe") && shareGestures(target), true);
