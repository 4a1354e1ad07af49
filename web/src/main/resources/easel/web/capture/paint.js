// Turns a picture's values into colors.
const NAN_COLOR = [255, 0, 255];
const INFINITY_COLOR = [0, 255, 255];
const THUMBNAIL_SIDE = 84;

// These canvases stay off the GPU, which is quicker for pixels that a script makes.
const contextOf = canvas => canvas.getContext("2d", { willReadFrequently: true });

// The range of the finite values, and how many pixels hold NaN or infinity. Cleared depth would swamp the range.
function measure({ values, step, unit, channels, kind }, channel = "RGB") {
  const first = Math.max(0, channel.length == 1 ? "RGBA".indexOf(channel) : 0);
  const last = channel.length == 1 ? first : Math.min(channels, 3) - 1;
  const facts = { low: Infinity, high: -Infinity, nans: 0, infinities: 0 };
  for (let at = 0; at < values.length; at += step) {
    let nan = false;
    let infinite = false;
    for (let c = 0; c < channels; c++) {
      const value = values[at + c] / unit;
      if (value != value) nan = true;
      else if (!isFinite(value)) infinite = true;
      else if (c >= first && c <= last && (kind != "depth" || value < 1)) {
        if (value < facts.low) facts.low = value;
        if (value > facts.high) facts.high = value;
      }
    }
    if (nan) facts.nans++;
    else if (infinite) facts.infinities++;
  }
  return facts;
}

function fittedRange({ low, high }) {
  if (low > high) return [0, 1];
  return low < high ? [low, high] : [Math.min(0, low), Math.max(1, high)];
}

// How a picture is shown until the reader says otherwise. A range of null follows the picture.
function usualLook({ kind }) {
  return { channel: "RGB", range: kind == "bytes" || kind == "float" ? [0, 1] : null, srgb: kind == "float" };
}

const SRGB_BYTES = Uint8ClampedArray.from({ length: 4096 }, (_, i) => {
  const linear = i / 4095;
  return 255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055);
});

// Paints a view onto a canvas, top row first. Pixels that are equal in `before`, if given, are dimmed.
function paint(canvas, view, look, before) {
  const picture = pictureOf(view.picture);
  const { width, height, values, step, unit, channels, kind } = picture;
  const facts = measure(picture, look.channel);
  const [low, high] = look.range ?? fittedRange(facts);
  const scale = 1 / (high - low || 1);
  // The farthest thing that was drawn stays darker than the cleared depth behind it.
  const brightest = kind == "depth" ? 225 : 255;
  const toByte = value => {
    if (kind == "depth" && value == 1) return 255;
    const level = Math.max(0, Math.min(1, (value / unit - low) * scale));
    return look.srgb ? SRGB_BYTES[Math.round(level * 4095)] : level * brightest;
  };
  const only = channels == 1 ? 0 : look.channel.length == 1 ? "RGBA".indexOf(look.channel) : -1;
  const image = new ImageData(width, height);
  const out = image.data;
  facts.changed = 0;
  for (let pixel = 0; pixel < width * height; pixel++) {
    const at = pixel * step;
    const row = Math.floor(pixel / width);
    const to = 4 * (view.topFirst ? pixel : pixel + (height - 1 - 2 * row) * width);
    let sum = 0;
    let nan = false;
    let same = !!before;
    for (let c = 0; c < channels; c++) {
      sum += Math.abs(values[at + c]);
      nan ||= values[at + c] != values[at + c];
      same &&= Object.is(values[at + c], before[at + c]);
    }
    for (let c = 0; c < 3; c++) {
      if (!isFinite(sum)) out[to + c] = (nan ? NAN_COLOR : INFINITY_COLOR)[c];
      else out[to + c] = only >= 0 ? toByte(values[at + only]) : c < channels ? toByte(values[at + c]) : 0;
      if (same && look.changes) out[to + c] *= 0.18;
    }
    out[to + 3] = look.channel == "RGBA" && !nan ? 255 * values[at + 3] / unit : 255;
    if (!same) facts.changed++;
  }
  contextOf(Object.assign(canvas, { width, height })).putImageData(image, 0, 0);
  return { ...facts, range: [low, high] };
}

const thumbnails = new Map();

function thumbnailOf(view) {
  const { width, height } = frame.pictures[view.picture];
  const scale = Math.min(THUMBNAIL_SIDE / width, 0.62 * THUMBNAIL_SIDE / height);
  const size = { width: Math.max(8, Math.round(width * scale)), height: Math.max(8, Math.round(height * scale)) };
  const copy = source => {
    const canvas = element("canvas", size);
    const context = Object.assign(contextOf(canvas), { imageSmoothingEnabled: scale < 1, imageSmoothingQuality: "high" });
    context.drawImage(source, 0, 0, size.width, size.height);
    return canvas;
  };
  if (!thumbnails.has(view.picture)) {
    const full = element("canvas", {});
    paint(full, view, usualLook(frame.pictures[view.picture]));
    thumbnails.set(view.picture, copy(full));
  }
  return copy(thumbnails.get(view.picture));
}
