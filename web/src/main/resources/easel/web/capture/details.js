// The panel that describes one step.
const MOST_CALLS = 400;
const LINES_AROUND = 2;
const openSections = new Map([["Vertex shader", false], ["Fragment shader", false]]);

// A section stays as the reader left it from step to step.
function section(title, aside, ...content) {
  const heading = element("summary", {}, title, quiet(aside ? " · " + aside : ""));
  const made = element("details", { open: openSections.get(title) == false ? null : "" }, heading, element("div", {}, ...content));
  heading.addEventListener("click", () => openSections.set(title, !made.open));
  return made;
}

function table(headings, rows) {
  return element("table", {}, headings && element("tr", {}, headings.map(text => element("th", {}, text))), rows);
}

const cells = texts => texts.map(text => element("td", {}, text));

function listing(lines, firstNumber, marked) {
  return element("pre", {}, lines.map((text, i) =>
    element("span", { "data-line": firstNumber + i, class: firstNumber + i == marked ? "here" : null }, text)));
}

function javaLine(step) {
  if (step.line == null) return [element("p", { class: "quiet" }, "Made by Easel, from no line of the scene.")];
  const [file, number] = placeOf(step).split(":");
  const first = Math.max(1, number - LINES_AROUND);
  const folder = shared[step.line].split("(")[0].split(".").slice(0, -2).join("/");
  const lines = (javaSources.get(`${folder}/${file}`) ?? javaSources.get(file))?.split(/\r\n?|\n/).slice(first - 1, +number + LINES_AROUND);
  const indent = Math.min(...(lines ?? []).filter(line => line.trim()).map(line => line.search(/\S/)));
  return [
    element("p", { id: "line", title: shared[step.line] }, placeOf(step), quiet(` in ${/([^.]*)\(/.exec(shared[step.line])[1]}`)),
    lines && listing(lines.map(line => line.slice(indent)), first, number),
  ];
}

// Matrices are written as in a textbook, though they are stored column by column.
function variableRow({ name, type, columns, rows, note, numbers }, changed) {
  const all = numbers.split(" ");
  const across = columns > 1 ? columns : rows;
  const elements = [];
  for (let start = 0; start < all.length; start += columns * rows) {
    const grid = element("div", { class: "numbers" }, all.slice(start, start + columns * rows).map((_, i) => {
      const text = all[start + (columns > 1 ? i % columns * rows + Math.floor(i / columns) : i)];
      return element("span", { class: text == "NaN" ? "nan" : text == "0" && columns > 1 ? "off" : null }, text);
    }));
    grid.style.gridTemplateColumns = `repeat(${across}, auto)`;
    const widths = [];
    [...grid.children].forEach((cell, i) => widths[i % across] = Math.max(widths[i % across] ?? 0, cell.textContent.length));
    grid.style.setProperty("--letters", widths.reduce((sum, width) => sum + width + 1.5, 0));
    elements.push(grid);
  }
  return element("tr", { class: changed ? "changed" : null, title: changed ? "Changed since this pipeline's last draw" : null },
    element("td", {}, name, element("small", {}, type)),
    element("td", {}, element("div", { class: "elements" }, elements), note && element("small", {}, note)));
}

const variables = rows => element("div", { class: "variables" }, table(null, rows));

function uniformSections({ draw }, index) {
  const last = steps.findLast((step, i) => i < index && step.draw?.program == draw.program)?.draw;
  const rows = draw.uniforms.map((id, i) => variableRow(shared[id], last && last.uniforms[i] != id));
  return [
    rows.length > 0 && section("Uniforms", "", variables(rows)),
    ...draw.blocks.map(id => shared[id]).map(block => section(`Block ${block.name}`, `binding ${block.binding}`,
      quiet(`From byte ${block.offset} of ${block.buffer}`), variables(block.members.map(member => variableRow(member))))),
  ];
}

function readImages(views, index) {
  if (!views.length) return quiet("There was no room in the page for its pictures.");
  return element("div", { class: "thumbnails" }, views.map(view =>
    thumbnailButton(view, view.place || (views[1]?.place ? "level 0" : ""), () => showView(view, `as step ${whole(index + 1)} reads it`))));
}

function drawSections(step, index) {
  const { draw } = step;
  const layout = shared[draw.layout];
  const textures = draw.textures.map(id => shared[id]).flatMap(use => [
    element("p", {}, element("b", {}, use.name), ` reads ${use.label} on unit ${use.unit}`,
      element("br", {}), quiet(use.storage), element("br", {}), quiet(use.sampling)),
    readImages(shared[use.views], index),
  ]);
  return [
    textures.length > 0 && section("Textures", "", textures),
    ...uniformSections(step, index),
    section("Vertex layout", layout.rows.length ? layout.label : "",
      layout.rows.length == 0 ? quiet("The vertex shader has no inputs.")
        : table(["At", "Input", "Format", "Stride", "Offset", "Per"], layout.rows.map(([location, input, buffer, ...rest]) =>
          element("tr", {}, cells([location, [input, element("small", {}, buffer)], ...rest])))),
      draw.indexType != null && quiet(`${counted(draw.count, "index", "indices")} (${shared[draw.indexType]}) from ${layout.indices}`),
      draw.captures && quiet(`Transform feedback writes to ${draw.captures.join(", ")}`)),
  ];
}

function stateSection(step, index) {
  const last = shared[steps.findLast((other, i) => i < index && other.kind == step.kind)?.state];
  return section("State", "", table(null, shared[step.state].map(([name, value]) => {
    const changed = last && !last.some(row => row[0] == name && row[1] == value);
    return element("tr", {
      class: changed ? "changed" : value == "off" ? "off" : null, title: changed ? `Changed since the last ${step.kind}` : null,
    }, cells([name, value]));
  })));
}

function callsSection(from, to, marked) {
  const first = Math.max(from, to - MOST_CALLS);
  return section("GL calls", to - from > MOST_CALLS ? `the last ${MOST_CALLS} of ${whole(to - from)}` : "",
    element("pre", { class: "calls" }, frame.calls.slice(first, to).map((call, i) =>
      element("span", { class: first + i == marked ? "here" : null }, call.trim()))));
}

function showDetails(index) {
  const step = steps[index];
  const what = step.draw ? `${amountOf(step.draw)} (${step.draw.mode}) into ${step.target}`
    : step.from != null ? `From ${step.from}` : `Of ${step.target}`;
  const stages = step.draw ? shared[step.draw.program].stages : [];
  $("details").replaceChildren(...[
    element("div", {}, element("h2", {}, quiet(`${whole(index + 1)} `), titleOf(step)), element("p", {}, what), javaLine(step)),
    ...step.draw ? drawSections(step, index) : [],
    step.source != null && section("Source", step.from, readImages(shared[step.source], index)),
    stateSection(step, index),
    callsSection(index == 0 ? 0 : steps[index - 1].call + 1, index == steps.length - 1 ? frame.calls.length : step.call + 1, step.call),
    ...stages.map(({ stage, label, source }) =>
      section(stage == "vertex" ? "Vertex shader" : "Fragment shader", label, listing(source.trimEnd().split("\n"), 1))),
  ].filter(Boolean));
}
