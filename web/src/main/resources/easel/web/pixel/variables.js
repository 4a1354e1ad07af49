// The variables at a step, each with its picture over the frame.
function thumbnailOf(variable, { place: [x, y, width, height] }) {
  const picture = story.thumbnails[variable?.thumbnail];
  return picture && framed(picture, picture.key, (x + 0.5) / width, 1 - (y + 0.5) / height);
}

function showLarge(variable, moment) {
  const picture = thumbnailOf(variable, moment);
  $("large").hidden = !picture;
  if (picture) $("large").replaceChildren(picture, element("figcaption", {}, story.thumbnails[variable.thumbnail].key));
  for (const row of $("variables").querySelectorAll("button")) row.ariaCurrent = row.variable == variable;
}

function showVariables(moment, run, index) {
  const rowOfVariable = variable => {
    const picture = thumbnailOf(variable, moment);
    const words = element("span", {}, quiet(variable.type + " "), variable.name,
      element("span", { class: variable.bad ? "value bad" : "value" }, variable.text));
    const row = picture
      ? element("button", { class: "variable", click: () => showLarge(variable, moment) }, words, picture)
      : element("div", { class: "variable" }, words);
    return Object.assign(row, { variable });
  };
  const section = (title, variables) => variables.length ? [element("h2", {}, title), ...variables.map(rowOfVariable)] : [];
  const frames = framesAt(run.steps, index).reverse();
  $("variables").replaceChildren(
    ...frames.flatMap(frame => section("In " + frame.name, [...frame.variables.values()].reverse())),
    ...section("Inputs", run.inputs),
    ...section("Uniforms", run.uniforms));
  const hasPicture = variable => story.thumbnails[variable?.thumbnail];
  showLarge(run.steps.findLast((step, i) => i <= index && hasPicture(step.variable))?.variable ?? run.inputs.find(hasPicture), moment);
}
