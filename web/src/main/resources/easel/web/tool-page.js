// The helpers that the page of a capture and the page of a pixel share.
const $ = id => document.getElementById(id);

// Children that are strings become text nodes, so nothing of the scene's is ever read as markup.
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value == "function") made.addEventListener(name, value);
    else if (value != null) made.setAttribute(name, value);
  }
  made.append(...children.flat().filter(child => child != null && child !== false));
  return made;
}

const quiet = text => element("span", { class: "quiet" }, text);
const whole = number => number.toLocaleString("en-US");
const counted = (number, one, many = one + "s") => `${whole(number)} ${number == 1 ? one : many}`;
const brief = number => Number.isInteger(number) ? String(number) : String(+number.toPrecision(6));

function unpack(id) {
  const text = atob($(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  $(id).remove();
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}
