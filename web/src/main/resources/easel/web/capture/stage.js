// The large picture, with its tools and the step's attachments.
const ZOOM = 6;
const looks = new Map();
let shown;
let preferredRole;
let zoomed = false;

const imageOf = view => [view.label, view.place, view.storage].join("\n");

// The reader's settings stay with an image from step to step.
function lookOf(view) {
  const key = imageOf(view) + frame.pictures[view.picture].kind;
  if (!looks.has(key)) looks.set(key, usualLook(frame.pictures[view.picture]));
  return looks.get(key);
}

function thumbnailButton(view, caption, show) {
  const button = element("button", { title: `${view.label} ${view.place}`, click: show }, thumbnailOf(view), caption);
  return Object.assign(button, { view });
}

// Shows the attachments after a step, or after the next one in its pass that has pictures.
function showAttachments(index) {
  let pictured = index;
  while (!steps[pictured].views && steps[pictured + 1]?.pass == steps[index].pass) pictured++;
  const views = steps[pictured].views ?? [];
  const show = view => showView(view, `after step ${whole(pictured + 1)}`, pictured, pictured == index ? null
    : "This frame is long, so only the steps with a dot have a picture. This is the next one.");
  $("attachments").replaceChildren(...views.map(view => thumbnailButton(view, view.role, () => {
    preferredRole = view.role;
    show(view);
  })));
  const view = views.find(view => view.role == preferredRole) ?? views[0];
  if (view) show(view);
  else showNothing("There was no room in the page for this pass's pictures.");
}

function showNothing(reason) {
  shown = null;
  $("nothing").textContent = reason;
  for (const id of ["caption", "pixel", "facts"]) $(id).replaceChildren();
  for (const id of ["picture", "tools", "save"]) $(id).hidden = true;
}

// The last picture of the same image before a step, and the step that it follows.
function earlierPicture(view, index) {
  const { stride } = frame.pictures[view.picture];
  for (let earlier = index - 1; earlier >= 0; earlier--) {
    const found = steps[earlier].views?.find(other => other.role == view.role && imageOf(other) == imageOf(view));
    if (found && frame.pictures[found.picture].stride == stride) return { picture: found.picture, step: earlier };
  }
}

// `after` is the step that an attachment's picture follows; a texture has none.
function showView(view, when, after, warning) {
  shown = { view, after, earlier: after == null ? null : earlierPicture(view, after) };
  const { stride } = frame.pictures[view.picture];
  const about = [view.place, view.storage, when, stride > 1 && `one pixel in ${stride} each way`].filter(Boolean);
  $("caption").replaceChildren(
    element("b", {}, view.label), quiet(" · " + about.join(" · ")), element("span", { class: "warning" }, warning));
  for (const button of document.querySelectorAll(".thumbnails button")) button.ariaPressed = button.view == view;
  $("nothing").textContent = "";
  for (const id of ["picture", "tools", "save"]) $(id).hidden = false;
  repaint();
}

function repaint() {
  const { view, earlier } = shown;
  const look = lookOf(view);
  const { kind, channels } = frame.pictures[view.picture];
  const before = earlier && pictureOf(earlier.picture).values;
  const facts = paint($("picture"), view, { ...look, changes: $("changes").checked }, before);

  const choices = channels == 1 ? [] : ["RGB", ...channels == 4 && kind != "integer" ? ["RGBA"] : [], ..."RGBA".slice(0, channels)];
  $("channels").replaceChildren(...choices.map(channel =>
    element("button", { "aria-pressed": channel == look.channel, click: () => adjust({ channel }) }, channel)));
  $("channels").hidden = channels == 1;
  [$("low").value, $("high").value] = facts.range.map(brief);
  $("srgb").checked = look.srgb;
  $("encoding").hidden = kind != "float" && kind != "bytes";
  $("comparing").hidden = !earlier;

  const range = facts.low > facts.high ? kind == "depth" ? "all at the far plane" : ""
    : "values " + [facts.low, facts.high].map(value => kind == "bytes" ? Math.round(255 * value) : brief(value)).join(" to ");
  const changed = earlier && `${counted(facts.changed, "pixel")} changed since step ${whole(earlier.step + 1)}`;
  $("facts").replaceChildren(element("span", {}, [range, changed].filter(Boolean).join(" · "),
    facts.nans > 0 && element("span", { class: "nan" }, ` ■ NaN in ${counted(facts.nans, "pixel")}`),
    facts.infinities > 0 && element("span", { class: "infinite" }, ` ■ infinity in ${counted(facts.infinities, "pixel")}`)));
  $("pixel").replaceChildren(quiet("Point at a pixel for its value; click to zoom."));
  fitPicture();
}

function adjust(change) {
  Object.assign(lookOf(shown.view), change);
  repaint();
}

function fitPicture() {
  const { width, height, style, classList } = $("picture");
  const room = $("stage").getBoundingClientRect();
  const scale = Math.min((room.width - 2) / width, (room.height - 2) / height) * (zoomed ? ZOOM : 1);
  Object.assign(style, {
    width: Math.floor(width * scale) + "px", height: Math.floor(height * scale) + "px",
    imageRendering: scale * devicePixelRatio >= 2 ? "pixelated" : "auto",
  });
  classList.toggle("zoomed", zoomed);
}

// Where the pointer is on the picture, from 0 to 1, and from the top left.
function pointerPlace(event) {
  const box = $("picture").getBoundingClientRect();
  return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
}

$("picture").addEventListener("pointermove", event => {
  const { width, height, stride, values, step, unit, channels, kind } = pictureOf(shown.view.picture);
  const [x, fromTop] = pointerPlace(event)
    .map((part, i) => Math.max(0, Math.min([width, height][i] - 1, Math.floor(part * [width, height][i]))));
  const y = shown.view.topFirst ? fromTop : height - 1 - fromTop;
  const names = channels == 1 && kind != "bytes" ? [shown.view.role || "value"] : [..."RGBA".slice(0, channels)];
  const text = names.map((name, c) => `${name} ${brief(values[(y * width + x) * step + c])}`).join("  ");
  $("pixel").replaceChildren(quiet(`texel (${x * stride}, ${y * stride}) `), text, quiet(unit == 255 ? " of 255" : ""));
});

$("picture").addEventListener("click", event => {
  const [across, down] = pointerPlace(event);
  zoomed = !zoomed;
  fitPicture();
  const room = $("stage").getBoundingClientRect();
  $("stage").scrollTo(
    across * $("picture").offsetWidth - (event.clientX - room.left),
    down * $("picture").offsetHeight - (event.clientY - room.top));
});

$("save").addEventListener("click", () => {
  const { view, after } = shown;
  const name = [document.querySelector("h1").textContent, after != null && `step ${after + 1}`, view.label, view.place]
    .filter(Boolean).join("-").replace("+", "plus ").replace("−", "minus ").replace(/[^\p{L}\p{N}]+/gu, "-");
  element("a", { download: name + ".png", href: $("picture").toDataURL() }).click();
});

for (const id of ["low", "high"]) {
  $(id).addEventListener("change", () => adjust({ range: [+$("low").value, +$("high").value] }));
}
$("fit").addEventListener("click", () => adjust({ range: null }));
$("srgb").addEventListener("change", () => adjust({ srgb: $("srgb").checked }));
$("changes").addEventListener("change", repaint);
new ResizeObserver(fitPicture).observe($("stage"), { box: "border-box" });
