// Unpacks what Capture.java and Pictures.java wrote.
addEventListener("error", event => $("about").textContent = "This capture cannot be shown: " + event.error);

const javaSources = new Map(Object.entries(await unpack("sources").json()));
const packed = await unpack("frame").arrayBuffer();
const headerLength = new Uint32Array(packed, 0, 1)[0];
const frame = JSON.parse(new TextDecoder().decode(new Uint8Array(packed, 4, headerLength)));
const runs = new Int32Array(packed, 4 + 4 * Math.ceil(headerLength / 4));
const { steps, shared } = frame;

const PICTURES_KEPT = 8;
const decoded = new Map();

// A picture's words, from the nearest one before it that is at hand.
function wordsOf(index) {
  const chain = [];
  let link = index;
  for (; link != null && !decoded.has(link); link = frame.pictures[link].base) chain.unshift(frame.pictures[link]);
  if (!chain.length) return decoded.get(index);
  const { width, height, kind, channels } = frame.pictures[index];
  const words = decoded.get(link)?.slice() ?? new Int32Array(width * height * (kind == "bytes" ? 1 : channels));
  for (const { start, length } of chain) {
    for (let at = start; at < start + length; at += 2 + runs[at + 1]) {
      words.set(runs.subarray(at + 2, at + 2 + runs[at + 1]), runs[at]);
    }
  }
  decoded.set(index, words);
  if (decoded.size > PICTURES_KEPT) decoded.delete(decoded.keys().next().value);
  return words;
}

// A picture with its values: `step` of them for each pixel, bottom row first, with `unit` standing for 1.
function pictureOf(index) {
  const picture = frame.pictures[index];
  const { buffer } = wordsOf(index);
  return picture.kind == "bytes"
    ? { ...picture, values: new Uint8Array(buffer), step: 4, unit: 255 }
    : { ...picture, values: new Float32Array(buffer), step: picture.channels, unit: 1 };
}

const callOf = step => frame.calls[step.call].trim();
const placeOf = step => step.line == null ? "" : /\(([^(]*)\)$/.exec(shared[step.line])[1];

function titleOf(step) {
  if (step.draw) return shared[step.draw.program].label;
  if (step.kind == "blit") return `copy to ${step.target}`;
  return "clear " + (callOf(step).split("//")[0].match(/COLOR|DEPTH|STENCIL/g) ?? []).join(", ").toLowerCase();
}

function amountOf({ mode, count, instances }) {
  const [number, noun] = {
    POINTS: [count, "point"], LINES: [count >> 1, "line"], LINE_LOOP: [count, "line"], LINE_STRIP: [count - 1, "line"],
    TRIANGLES: [Math.floor(count / 3), "triangle"],
  }[mode] ?? [Math.max(0, count - 2), "triangle"];
  return counted(number, noun) + (instances == 1 ? "" : ` × ${whole(instances)}`);
}
