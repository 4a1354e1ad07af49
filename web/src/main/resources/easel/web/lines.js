// Finds the scene's Java line in a JavaScript stack. The build supplies SCENE_LINES: the [line, column, Java frame]
// at which each stretch of this script starts, in order. The frame is empty where the code is not the scene's.

// The usual ten frames can all be the library's.
Error.stackTraceLimit = 64;

const ownAddress = document.currentScript.src;

function sceneLine(error) {
  for (const frame of ((error ?? new Error()).stack ?? "").split(ownAddress).slice(1)) {
    const position = /^:(\d+):(\d+)/.exec(frame);
    const found = position && frameAt(position[1] - 1, position[2] - 1);
    if (found) return found;
  }
  return null;
}

function frameAt(line, column) {
  let low = 0;
  let high = SCENE_LINES.length;
  while (low < high) {
    const middle = low + high >> 1;
    const [startLine, startColumn] = SCENE_LINES[middle];
    if (startLine < line || startLine == line && startColumn <= column) low = middle + 1;
    else high = middle;
  }
  return SCENE_LINES[low - 1]?.[2];
}
