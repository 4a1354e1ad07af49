// Where each way of stepping leads in a run's steps. None of this touches the page.

// The calls and loop turns that are open at a step, the outermost first, each as the index of the step that began it.
function openAt(steps, index) {
  const open = [];
  const closeWhile = test => {
    while (open.length && test(steps[open.at(-1)])) open.pop();
  };
  steps.slice(0, index + 1).forEach((step, i) => {
    // A call is open once its first line runs, and until it has come back.
    closeWhile(last => last.kind == "call" ? last.depth >= step.depth : last.depth > step.depth);
    const continues = step.kind == "turn" ? step.count > 1 : step.kind == "loop_end" && step.count > 0;
    if (continues && steps[open.at(-1)]?.kind == "turn") open.pop();
    if (step.kind == "turn" || step.kind == "call" && i < index) open.push(i);
  });
  return open;
}

const findFrom = (steps, from, way, test) => {
  for (let i = from + way; steps[i]; i += way) if (test(steps[i], i)) return i;
};

// The last step of the next line or of the line before, where any call counts as part of its line.
function nextLine(steps, index, way) {
  const { depth, row } = steps[index];
  const start = findFrom(steps, index, way, step => step.depth < depth || step.depth == depth && step.row != row);
  if (start == null || way < 0) return start ?? (way < 0 ? 0 : steps.length - 1);
  const line = steps[start];
  const after = findFrom(steps, start, 1, step => step.depth < line.depth || step.depth == line.depth && step.row != line.row);
  return (after ?? steps.length) - 1;
}

// The next turn of the innermost loop, or with `end`, the step that ends it. Undefined outside a loop.
function inLoop(steps, index, end) {
  const turn = steps[openAt(steps, index).findLast(i => steps[i].kind == "turn")];
  return turn && findFrom(steps, index, 1, step => step.depth < turn.depth
    || step.depth == turn.depth && step.row == turn.row && (step.kind == "loop_end" || !end && step.kind == "turn"));
}

function stepOut(steps, index) {
  const inner = steps[openAt(steps, index).at(-1)];
  if (inner?.kind == "turn") return inLoop(steps, index, true);
  return inner && findFrom(steps, index, 1, step => step.depth <= inner.depth);
}

// The variables of each function that is open at a step, from main inward.
function framesAt(steps, index) {
  const frames = [{ name: "main", variables: new Map() }];
  for (const step of steps.slice(0, index + 1)) {
    frames.length = Math.min(frames.length, step.depth + 1);
    if (step.variable) frames.at(-1).variables.set(step.variable.name, step.variable);
    if (step.kind == "call") frames.push({ name: step.function, variables: new Map(step.parameters.map(one => [one.name, one])) });
  }
  return frames;
}
