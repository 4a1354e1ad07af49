// Checks the reader's answer to the exercise. The rule for a right answer is Java's, and the command line's too.

const verdict = $("verdict");
const say = text => verdict.querySelector("p").textContent = text;
const stepCount = shaders.steps.length;
let checking = false;

// How many steps the answer had reached at its last check, and how many hints of the next step have been given.
const progress = () => ({ reached: 0, hints: 0, ...recall("progress") });

function introduceExercise() {
  verdict.querySelector(".comparison").hidden = true;
  const solved = recall("solved");
  verdict.classList.toggle("solved", !!solved);
  say(solved ? "You have solved this exercise. Reset starts it again."
    : `Write what the TODO comments ask for${stepCount > 1 ? `, in ${stepCount} steps` : ""}. Check compares your picture with the solution's.`);
  showHints();
}

function showHints() {
  const { reached, hints } = progress();
  const given = shaders.steps[reached]?.hints.slice(0, hints) ?? [];
  verdict.querySelector("ol").replaceChildren(...given.map(hint => make("li", {}, hint)));
}

// Opens the file and the line of the step that comes next.
function showTask() {
  const { file, line } = shaders.steps[Math.min(progress().reached, stepCount - 1)];
  const row = sheets.get(file).session.doc.getAllLines().findIndex(text => text.trim() == line);
  showFile(file, row + 1);
}

async function check() {
  if (checking || draft != drafts.exercise || !demo) return;
  verdict.classList.remove("solved");
  verdict.querySelector(".comparison").hidden = true;
  if (held) return say("Your edits are not running. Run them first.");
  const answer = demo.build(textsUnlike(published)).catalog;
  if (!answer) return say("Your shaders have errors. Fix those first.");
  $("check").ariaDisabled = checking = true;
  try {
    const stages = [shaders.starter, ...shaders.steps.map(step => step.solved)].map(texts => () => demo.build(texts).catalog);
    showVerdict(await demo.judge(answer, stages, progress().reached + 1, (done, all) => say(`Checking: ${done + 1} of ${all}…`)));
  } catch (problem) {
    say(problem.message);
  } finally {
    $("check").ariaDisabled = checking = false;
  }
}

function showVerdict({ reached, view, pictures }) {
  const before = progress();
  const now = reached < 0 ? Math.min(before.reached, stepCount - 1) : reached;
  const solved = now == stepCount;
  const advanced = now > before.reached;
  remember("progress", { reached: now, hints: advanced ? 0 : now == before.reached ? before.hints + 1 : 1 });
  if (solved) remember("solved", true);
  verdict.classList.toggle("solved", solved);
  const step = stepCount > 1 ? `step ${now + 1} of ${stepCount}` : "the exercise";
  say(solved ? "Solved. Your picture is the same as the solution's in every view."
    : advanced ? `Step ${now} is right. Next is ${step}, and this is its target ${view}.`
    : reached < 0 ? `Not yet. Your picture differs from the target of ${step} ${view}.`
    : `Not yet. Your picture is still the one that ${step} starts with. This is its target ${view}.`);
  verdict.querySelectorAll("canvas").forEach((canvas, i) =>
    Object.assign(canvas, { width: pictures[i].width, height: pictures[i].height }).getContext("2d").putImageData(pictures[i], 0, 0));
  verdict.querySelector(".comparison").hidden = false;
  showHints();
  if (advanced && !solved) showTask();
}
