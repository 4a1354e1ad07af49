// The shader's source, with the values beside its lines.
const WORDS = /(\/\/.*|\/\*.*?(?:\*\/|$))|(\b\d[\w.]*|\.\d\w*)|(^\s*#\w+|\b(?:if|else|for|while|do|switch|case|default|break|continue|return|discard|in|out|inout|uniform|const|flat|layout|precision|struct|void|bool|u?int|float|true|false|[biu]?vec[234]|mat[234](?:x[234])?|[iu]?sampler\w+|(?:high|medium|low)p)\b)/g;
// A longer stretch of lines in which nothing happens is folded.
const LONGEST_IDLE = 8;
const MOST_NOTES = 6;

// For each row that has values: its element, where they go, the indices of its steps, and what is always said there.
let rows;

function colored(text) {
  const parts = [];
  let end = 0;
  for (const match of text.matchAll(WORDS)) {
    parts.push(text.slice(end, match.index), element("span", { class: match[1] ? "comment" : match[2] ? "number" : "keyword" }, match[0]));
    end = match.index + match[0].length;
  }
  return [...parts, text.slice(end)];
}

const noteOfVariable = (variable, more = "") =>
  element("span", { class: (variable.bad ? "bad " : "") + more }, `${variable.name} = ${variable.text}`);

function showSource(run) {
  rows = new Map();
  const rowAt = row => rows.get(row) ?? rows.set(row, { steps: [], fixed: [] }).get(row);
  run.steps.forEach((step, i) => rowAt(step.row).steps.push(i));
  for (const variable of [...run.inputs, ...run.uniforms]) {
    // A matrix or a whole block would crowd the code. They are in the list of variables.
    const isBuiltIn = variable.name.startsWith("gl_");
    if (!isBuiltIn && variable.text.length < 40 && rowAt(variable.row).fixed.length < 2) rowAt(variable.row).fixed.push(noteOfVariable(variable));
  }
  for (const { row, text } of run.undefined) rowAt(row).fixed.push(element("span", { class: "warning" }, text));

  const { lines } = story.shaders[run.shader];
  const made = [];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    const file = lines[start][0];
    if (file != lines[start - 1]?.[0]) made.push(element("div", { class: "file" }, file));
    do end++; while (lines[end]?.[0] == file && !rows.has(start) && !rows.has(end));
    const make = (from, to) => lines.slice(from, to).map((line, i) => rowOf(line, from + i));
    if (end - start <= LONGEST_IDLE) {
      made.push(...make(start, end));
    } else {
      // The lines next to those that ran hold the braces and the function's name.
      const [from, to] = [start + (rows.has(start - 1) ? 1 : 0), end - (rows.has(end) ? 3 : 0)];
      const unfold = event => event.currentTarget.replaceWith(element("div", {}, make(from, to)));
      made.push(...make(start, from), element("button", { class: "fold", click: unfold }, `⋯ ${counted(to - from, "more line")}`), ...make(to, end));
    }
  }
  $("source").replaceChildren(element("div", {}, made));
}

function rowOf([, number, text], index) {
  const row = rows.get(index);
  const notes = element("span", { class: "notes" });
  const made = element("div", { class: "row" }, element("span", {}, String(number)), element("div", {}, element("code", {}, colored(text)), notes));
  if (row) Object.assign(row, { element: made, notes });
  if (row?.steps.length) {
    made.classList.add("runs");
    // Each click goes on to the line's next turn or call, and at last back to its first.
    made.onclick = () => getSelection().isCollapsed && goToRow(index);
  }
  return made;
}

// The steps of one visit to a row: those around one of its steps, with nothing between them but calls.
function visitAround(steps, own, at) {
  // A turn begins with the step of the loop's counter, if it has one.
  const counts = i => steps[i].kind == "assignment" && steps[i + 1]?.kind == "turn" && steps[i + 1].row == steps[i].row;
  const beginsTurn = i => counts(i) || steps[i].kind == "turn" && !(i > 0 && counts(i - 1));
  const joins = i => steps[own[i]].depth == steps[own[i + 1]].depth && !beginsTurn(own[i + 1])
    && steps.slice(own[i] + 1, own[i + 1]).every(step => step.depth > steps[own[i]].depth);
  let [first, last] = [at, at];
  while (first > 0 && last - first < MOST_NOTES && joins(first - 1)) first--;
  while (last + 1 < own.length && last - first < MOST_NOTES && joins(last)) last++;
  return own.slice(first, last + 1);
}

function showValues(steps, index) {
  const callers = new Set(openAt(steps, index).filter(i => steps[i].kind == "call").map(i => steps[i].row));
  rows.forEach((row, number) => {
    if (!row.element) return;
    const visit = row.steps.length ? visitAround(steps, row.steps, Math.max(0, row.steps.findLastIndex(i => i <= index))) : [];
    const notes = visit.map(i => {
      const { variable, note, bad } = steps[i];
      const when = i == index ? "now" : i > index ? "later" : "";
      if (variable) return noteOfVariable(variable, when);
      return note ? element("span", { class: (bad ? "bad " : "") + when }, note) : null;
    });
    // Of a blur's many reads, one was followed. Its link stays, whichever turn is shown.
    const followed = row.steps.map(i => steps[i].from).filter(ids => ids?.length);
    const links = [...new Map(followed.map(ids => [ids.at(-1), ids])).values()].map(linkToWriter);
    row.notes.replaceChildren(...[...notes, ...links, ...row.fixed].filter(note => note));
    row.element.classList.toggle("current", number == steps[index]?.row);
    row.element.classList.toggle("caller", callers.has(number));
  });
  const current = rows.get(steps[index]?.row)?.element;
  const view = $("source");
  if (current && (current.offsetTop < view.scrollTop + 40 || current.offsetTop + current.offsetHeight > view.scrollTop + view.clientHeight - 20)) {
    view.scrollTop = current.offsetTop - view.clientHeight / 2;
  }
}
