// Unpacks what PixelReport.java wrote, and paints its pictures.
addEventListener("error", event => $("about").textContent = "This pixel cannot be shown: " + event.error);

const packed = new Uint8Array(await unpack("frame").arrayBuffer());
let picturesStart = 0;

function nextLineOfJson() {
  const start = picturesStart;
  picturesStart = packed.indexOf(10, start) + 1;
  return JSON.parse(new TextDecoder().decode(packed.subarray(start, picturesStart)));
}

const { findings } = nextLineOfJson();
const story = nextLineOfJson();
const momentsById = new Map(story.moments.map(moment => [moment.id, moment]));

// A picture with a ring around one place, which is given as shares of the width and height from the top left.
function framed({ width, height, at }, label, x, y) {
  const canvas = element("canvas", { width, height, role: "img", "aria-label": label });
  const pixels = new Uint8ClampedArray(packed.buffer, picturesStart + at, 4 * width * height);
  canvas.getContext("2d").putImageData(new ImageData(pixels, width, height), 0, 0);
  return element("span", { class: "framed", style: `--shape: ${width / height}` },
    canvas, element("i", { style: `left: ${100 * x}%; top: ${100 * y}%` }));
}

const linkButton = (text, act) => element("button", { class: "link", click: event => (event.stopPropagation(), act()) }, text);

// A link to the last of the moments that wrote a texel, or to nothing if there are none.
function linkToWriter(ids) {
  const writer = momentsById.get(ids?.at(-1));
  return writer && linkButton(`Go to ${writer.title.toLowerCase()} →`, () => follow(writer));
}
