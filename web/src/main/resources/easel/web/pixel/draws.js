// The list of draws, the findings, and the moves between draws, stages and steps.
let moment, run, index;
// The places that links were followed from.
const trail = [];

const sentence = text => text.replace(/^(?:a|an|the|in|draw) /, word => word[0].toUpperCase() + word.slice(1));
const linesRun = one => new Set(one.runs.at(-1)?.steps.map(step => step.row)).size;
const fateOf = one => one.nan ? "writes NaN or infinity" : one.shows ? "" : one.fate && one.fate != "drawn" ? one.fate.replace("-", " ") : "drawn over";

// A step can be in the story with several triangles, and at several texels. Its most telling moment stands for it.
const rank = one => 8 * (one.nan && one.shows) + 4 * one.shows + 2 * (one.runs.length > 0) + (one.fate == "drawn");
const mostTelling = some => some.reduce((best, one) => rank(one) > rank(best) || rank(one) == rank(best) && one.id < best.id ? one : best);
const momentsByStep = new Map();
for (const one of story.moments) momentsByStep.set(one.step, [...momentsByStep.get(one.step) ?? [], one]);

function listDraws() {
  let target;
  for (const some of momentsByStep.values()) {
    const one = mostTelling(some);
    if (one.target != target) $("draws").append(element("h3", {}, "In " + (target = one.target)));
    $("draws").append(element("button", { class: one.shows ? "" : "lost", "data-step": one.step, click: () => (trail.length = 0, choose(one)) },
      element("b", {}, one.title), " ", one.pipeline, " ", element("span", { class: one.nan ? "bad" : "quiet" }, fateOf(one))));
  }
  $("remarks").append(...story.summary.filter(line => !/^(In |\()/.test(line)).map(line => element("p", {}, line)));
}

// The first run that has a step at a place such as lit.frag:9, as the arguments of `choose`.
function placeOf(file, number) {
  for (const one of story.moments.toSorted((a, b) => rank(b) - rank(a))) {
    for (const its of one.runs.toReversed()) {
      const { lines } = story.shaders[its.shader];
      const at = its.steps.findIndex(step => step.variable && lines[step.row]?.[0] == file && lines[step.row][1] == number);
      if (at >= 0) return [one, its, at];
    }
  }
}

const withLinks = text => text.split(/([^\s(]+:\d+)/).map((part, i) => {
  const place = i % 2 && placeOf(...part.split(/:(?=\d+$)/));
  return place ? linkButton(part, () => choose(...place)) : part;
});

function listFindings() {
  $("findings").append(...findings.map((report, i) => {
    const [, title, rest] = report.match(/^(.*?): (.*)$/s) ?? [, "Finding", report];
    return element("details", { open: i == 0 ? "" : null }, element("summary", {}, title),
      sentence(rest).split("\n").map(line => element("p", {}, withLinks(line))));
  }));
}

function follow(writer) {
  trail.push([moment, run, index]);
  choose(writer);
}

function showHeading() {
  const others = momentsByStep.get(moment.step);
  const label = one => [one.primitive, !one.onScreen && `at texel ${one.place[0]},${one.place[1]}`, fateOf(one)].filter(part => part).join(", ");
  const where = moment.onScreen ? "" : `At texel ${moment.place[0]},${moment.place[1]} of ${moment.target}: `;
  $("heading").replaceChildren(...[
    trail.length && linkButton(`← Back to ${trail.at(-1)[0].title.toLowerCase()}`, () => choose(...trail.pop())),
    element("h2", {}, moment.title, " ", quiet([moment.pipeline, moment.primitive].filter(part => part).join(", "))),
    element("p", {}, sentence(where + moment.what), " ", linkToWriter(moment.from), " ", moment.java && quiet(moment.java.replace(/.*\(/, "("))),
    moment.check && element("p", { class: moment.matches ? "quiet" : "doubt" }, moment.check),
    run?.stopped && element("p", { class: "doubt" }, run.stopped),
    others.length > 1 && element("select", { "aria-label": "The fragments of this draw", change: event => choose(others[event.target.selectedIndex]) },
      others.map(one => element("option", { selected: one == moment ? "" : null }, label(one)))),
  ].filter(part => part));
  $("stages").replaceChildren(...moment.runs.map((one, i) => element("button", {
    "aria-pressed": one == run, title: `${story.shaders[one.shader].name} (${i + 1})`, click: () => chooseRun(one),
  }, one.title, one.weight && quiet(" weight " + one.weight))));
}

// From one vertex to another, the step stays, so that their values can be compared.
function chooseRun(one) {
  choose(moment, one, one.shader == run.shader ? index : undefined);
  $("stages").querySelector("[aria-pressed=true]").focus({ preventScroll: true });
}

function choose(nextMoment, nextRun = nextMoment.runs.at(-1), at) {
  [moment, run] = [nextMoment, nextRun];
  for (const button of $("draws").querySelectorAll("button")) button.ariaCurrent = button.dataset.step == moment.step;
  showHeading();
  $("controls").hidden = !run?.steps.length;
  if (!run) {
    const why = !moment.fate ? "No shader runs for this." : moment.fate == "drawn" ? "This pixel has many fragments, and only the last few are looked into." : "The fragment was stopped, so its shaders are not shown.";
    $("source").replaceChildren(element("p", { class: "quiet" }, why));
    $("variables").replaceChildren();
    $("large").hidden = true;
    return;
  }
  showSource(run);
  $("source").scrollTop = 0;
  $("position").max = run.steps.length - 1;
  goTo(at ?? Math.max(0, run.steps.findIndex(step => step.bad)));
}

const MOVES = {
  back: steps => index - 1,
  step: steps => index + 1,
  over: steps => nextLine(steps, index, 1),
  turn: steps => inLoop(steps, index, false),
  out: steps => stepOut(steps, index),
};

function goTo(wanted) {
  if (wanted == null) return;
  const { steps } = run;
  index = $("position").value = Math.max(0, Math.min(steps.length - 1, wanted));
  showValues(steps, index);
  showVariables(moment, run, index);
  if (!steps.length) return;
  const path = openAt(steps, index).map(i => steps[i].kind == "call" ? steps[i].function : "turn " + steps[i].count);
  $("now").textContent = `Step ${whole(index + 1)} of ${whole(steps.length)}, in ${["main", ...path].join(" › ")}`;
  for (const [id, move] of Object.entries(MOVES)) $(id).disabled = !steps[move(steps)] || move(steps) == index;
}

function goToRow(row) {
  const { steps } = run;
  const ends = rows.get(row).steps.filter(i => steps[i + 1]?.row != row && !(steps[i + 1]?.depth > steps[i].depth));
  goTo(ends.find(i => i > index) ?? ends[0]);
}

const KEYS = {
  ArrowLeft: MOVES.back, ArrowRight: MOVES.step, ArrowDown: MOVES.over, t: MOVES.turn, o: MOVES.out,
  ArrowUp: steps => nextLine(steps, index, -1), Home: () => 0, End: steps => steps.length - 1,
};

addEventListener("keydown", event => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select") || !run) return;
  const move = KEYS[event.key.length == 1 ? event.key.toLowerCase() : event.key];
  if (move && run.steps.length) goTo(move(run.steps));
  else if (/^\d$/.test(event.key) && moment.runs[event.key - 1]) chooseRun(moment.runs[event.key - 1]);
  else return;
  event.preventDefault();
});
for (const [id, move] of Object.entries(MOVES)) {
  $(id).onclick = () => {
    goTo(move(run.steps));
    // On a phone the buttons are always in view, and the source may not be.
    document.querySelector(".row.current")?.scrollIntoView({ block: "nearest" });
  };
}
$("position").oninput = event => goTo(event.target.valueAsNumber);

$("about").replaceChildren(element("span", { class: "swatch", style: `background: rgb(${story.color})` }),
  `Pixel ${story.x},${story.y} is (${story.color.join(", ")})`);
$("picture").append(framed(story.picture, "The frame", (story.x + 0.5) / story.width, (story.y + 0.5) / story.height));
listFindings();
listDraws();
document.body.dataset.state = "ready";

// It opens where a NaN starts, or on a finding's line, or else on the shader that does the most. Objects come before
// the passes that only fill the screen.
const candidates = [...momentsByStep.values()].map(mostTelling);
const interest = one => linesRun(one) + (one.runs[0]?.inputs.some(input => !input.name.startsWith("gl_")) ? 5 : 0);
const firstNan = candidates.find(one => one.nan && one.shows);
const findingsLine = $("findings").querySelector(".link");
if (firstNan) choose(firstNan);
else if (findingsLine) findingsLine.click();
else if (candidates.length) choose(candidates.toSorted((a, b) => b.shows - a.shows || interest(b) - interest(a))[0]);
else $("controls").hidden = true;
