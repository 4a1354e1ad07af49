// The list of passes and steps, and moving through it. Only the rows in sight exist, so its length does not matter.
const ROW_HEIGHT = 26;
const lastOfPass = new Map(steps.map((step, index) => [step.pass, index]));
const thinned = steps.some(step => !step.views);
let rows = [];
let selected = 0;

function filterRows() {
  const words = $("filter").value.toLowerCase().split(/\s+/).filter(Boolean);
  rows = [];
  let heading;
  steps.forEach((step, index) => {
    const text = words.length ? `${titleOf(step)} ${frame.passes[step.pass]} ${placeOf(step)}`.toLowerCase() : "";
    if (!words.every(word => text.includes(word))) return;
    if (heading?.pass != step.pass) rows.push(heading = { pass: step.pass, draws: 0 });
    if (step.draw) heading.draws++;
    rows.push({ index });
  });
  $("rows").style.height = rows.length * ROW_HEIGHT + "px";
  drawRows();
}

function rowElement({ pass, draws, index }) {
  if (index == null) {
    return element("div", { class: "row pass", click: () => select(lastOfPass.get(pass)), title: "Go to the end of this pass" },
      element("span", { class: "name" }, frame.passes[pass]), quiet(counted(draws, "draw")));
  }
  const step = steps[index];
  return element("div", {
    class: `row ${step.kind}${thinned && step.views ? " pictured" : ""}`, role: "option", "aria-selected": index == selected,
    title: `${titleOf(step)} ${placeOf(step)}`, click: () => select(index),
  }, element("span", { class: "quiet number" }, index + 1), element("span", { class: "name" }, titleOf(step)),
    step.draw && quiet(amountOf(step.draw).replace("triangle", "tri")), thinned && element("span", { class: "dot" }));
}

function drawRows() {
  const first = Math.max(0, Math.floor($("list").scrollTop / ROW_HEIGHT) - 5);
  $("rows").replaceChildren(...rows.slice(first, first + $("list").clientHeight / ROW_HEIGHT + 12).map((row, i) => {
    const made = rowElement(row);
    made.style.top = (first + i) * ROW_HEIGHT + "px";
    return made;
  }));
}

function select(index) {
  selected = Math.max(0, Math.min(steps.length - 1, index));
  $("position").value = selected;
  const top = rows.findIndex(row => row.index == selected) * ROW_HEIGHT;
  const list = $("list");
  if (top >= 0) list.scrollTop = Math.max(top + 2 * ROW_HEIGHT - list.clientHeight, Math.min(list.scrollTop, top - ROW_HEIGHT));
  drawRows();
  showDetails(selected);
  showAttachments(selected);
}

// Moves to the nearest listed step in a direction that passes a test.
function move(direction, fits = () => true) {
  const candidate = ({ index }) => index != null && (index - selected) * direction > 0 && fits(steps[index]);
  const row = direction > 0 ? rows.find(candidate) : rows.findLast(candidate);
  if (row) select(row.index);
}

const KEYS = {
  ArrowDown: () => move(1),
  ArrowUp: () => move(-1),
  ArrowRight: () => move(1, step => step.views),
  ArrowLeft: () => move(-1, step => step.views),
  Home: () => select(0),
  End: () => select(steps.length - 1),
};

function showTotals() {
  $("about").textContent = `Frame ${whole(frame.frame)} · ${frame.width} × ${frame.height} · ${frame.renderer}`;
  const totals = {
    passes: whole(frame.passes.length), draws: whole(frame.draws), triangles: whole(frame.triangles),
    "state changes": whole(frame.stateChanges), "GL calls": whole(frame.calls.length),
    "GPU memory": (frame.memory / 2 ** 20).toFixed(1) + " MB",
  };
  $("totals").append(...Object.entries(totals).map(([name, value]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, value))));
}

showTotals();
document.body.dataset.state = "ready";
if (steps.length == 0) {
  showNothing("This frame made no draw, clear or blit.");
  $("scrubber").hidden = true;
  $("details").append(callsSection(0, frame.calls.length));
} else {
  $("rows").style.setProperty("--digits", String(steps.length).length + "ch");
  $("position").max = steps.length - 1;
  $("position").addEventListener("input", () => select(+$("position").value));
  $("previous").addEventListener("click", KEYS.ArrowUp);
  $("next").addEventListener("click", KEYS.ArrowDown);
  $("filter").addEventListener("input", filterRows);
  $("list").addEventListener("scroll", drawRows);
  addEventListener("resize", drawRows);
  addEventListener("keydown", event => {
    const typing = event.target.matches("[type=number]") || event.target == $("filter") && !/Up|Down/.test(event.key);
    if (!KEYS[event.key] || typing || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    KEYS[event.key]();
  });
  filterRows();
  select(steps.length - 1);
}
