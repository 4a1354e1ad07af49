// The floor: Cubes.java in bare WebGL2, with cached locations, shared values set once, and no checks at all.
// Given the scene's data, this defines cubesByHand(frames), which returns the frames' times and the last picture.
const scene = arguments[0];
const floats = (json) => new Float32Array(JSON.parse(json));
const viewProjection = floats(scene.viewProjection);
const models = scene.models.map(floats);
const tints = scene.tints;
const SIZE = 64;

function setUp(gl) {
  const program = gl.createProgram();
  for (const [stage, source] of [[gl.VERTEX_SHADER, scene.vertex], [gl.FRAGMENT_SHADER, scene.fragment]]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);

  for (const [location, size, values] of [[0, 3, scene.positions], [2, 2, scene.uvs]]) {
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, floats(values), gl.STATIC_DRAW);
    gl.vertexAttribPointer(location, size, gl.FLOAT, false, 0, 0);
    gl.enableVertexAttribArray(location);
  }
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint16Array(JSON.parse(scene.indices)), gl.STATIC_DRAW);

  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  const texels = new Uint8Array(JSON.parse(scene.texels));
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, 2, 2, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);

  gl.clearColor(0, 0, 0, 1);
  gl.enable(gl.DEPTH_TEST);
  gl.enable(gl.CULL_FACE);
  return ["viewProjection", "model", "tint"].map((name) => gl.getUniformLocation(program, name));
}

function draw(gl, viewProjectionAt, modelAt, tintAt) {
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
  gl.uniformMatrix4fv(viewProjectionAt, false, viewProjection);
  for (let i = 0; i < models.length; i++) {
    const tint = tints[i];
    gl.uniformMatrix4fv(modelAt, false, models[i]);
    gl.uniform4f(tintAt, tint[0], tint[1], tint[2], tint[3]);
    gl.drawElements(gl.TRIANGLES, 36, gl.UNSIGNED_SHORT, 0);
  }
}

window.cubesByHand = (frames) => {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  const gl = canvas.getContext("webgl2", { antialias: false, stencil: true });
  const locations = setUp(gl);
  const pixels = new Uint8Array(4 * SIZE * SIZE);
  const times = [];
  while (times.length < frames) {
    const start = performance.now();
    draw(gl, ...locations);
    times.push(performance.now() - start);
    gl.readPixels(0, 0, SIZE, SIZE, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  }
  gl.getExtension("WEBGL_lose_context").loseContext();
  return [times.join(" "), btoa(String.fromCharCode(...pixels))];
};
