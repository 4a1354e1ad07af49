// The floor: bare WebGL2, with cached locations, shared values set once, nothing bound twice, and no checks at all.
const { field, shaders, place } = race;
const gl = race.canvas().getContext("webgl2", { antialias: false, stencil: true });
const ALL_BUFFERS = gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT;

function program(vertex, fragment) {
  const made = gl.createProgram();
  for (const [stage, file] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, shaders[file]);
    gl.compileShader(shader);
    gl.attachShader(made, shader);
  }
  gl.linkProgram(made);
  gl.useProgram(made);
  const [viewProjection, model, tint] = ["viewProjection", "model", "tint"].map((name) => gl.getUniformLocation(made, name));
  return { made, viewProjection, model, tint, cameraSetIn: 0 };
}

function feed(location, size, values, usage = gl.STATIC_DRAW) {
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, values, usage);
  gl.vertexAttribPointer(location, size, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(location);
}

function mesh({ positions, uvs, indices }) {
  const vertexArray = gl.createVertexArray();
  gl.bindVertexArray(vertexArray);
  feed(0, 3, positions);
  feed(2, 2, uvs);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  return vertexArray;
}

const fill = (side, rgba) => gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, rgba);

function texture(side, rgba) {
  const made = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, made);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, side, side);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  if (rgba) fill(side, rgba);
  return made;
}

function cubes() {
  const programs = Array.from({ length: field.pipelines }, () => program("cube.vert", "cube.frag"));
  const textures = field.textures.map((texels) => texture(2, texels));
  const meshes = field.meshes.map(mesh);
  const model = new Float32Array(16);
  let frame = 0;
  return () => {
    frame++;
    gl.clear(ALL_BUFFERS);
    let current = null;
    let boundTexture = -1;
    let boundMesh = -1;
    for (let i = 0; i < field.cubes.length; i++) {
      const cube = field.cubes[i];
      if (programs[cube.pipeline] !== current) {
        current = programs[cube.pipeline];
        gl.useProgram(current.made);
        if (current.cameraSetIn != frame) gl.uniformMatrix4fv(current.viewProjection, false, field.viewProjection);
        current.cameraSetIn = frame;
      }
      if (cube.texture != boundTexture) gl.bindTexture(gl.TEXTURE_2D, textures[(boundTexture = cube.texture)]);
      if (cube.mesh != boundMesh) gl.bindVertexArray(meshes[(boundMesh = cube.mesh)]);
      gl.uniformMatrix4fv(current.model, false, place(cube, model));
      gl.uniform4f(current.tint, cube.tint[0], cube.tint[1], cube.tint[2], cube.tint[3]);
      gl.drawElements(gl.TRIANGLES, 36, gl.UNSIGNED_SHORT, 0);
    }
  };
}

function instances() {
  const { viewProjection } = program("instance.vert", "shade.frag");
  feed(0, 3, field.triangle);
  feed(4, 4, field.instances.byteLength, gl.DYNAMIC_DRAW);
  gl.vertexAttribDivisor(4, 1);
  return () => {
    gl.clear(ALL_BUFFERS);
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, field.instances);
    gl.uniformMatrix4fv(viewProjection, false, field.viewProjection);
    gl.drawArraysInstanced(gl.TRIANGLES, 0, 3, field.count);
  };
}

function blocks() {
  const { viewProjection } = program("block.vert", "shade.frag");
  mesh(field.meshes[0]);
  const block = new Float32Array(20);
  gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
  gl.bufferData(gl.UNIFORM_BUFFER, block, gl.DYNAMIC_DRAW);
  return () => {
    gl.clear(ALL_BUFFERS);
    gl.uniformMatrix4fv(viewProjection, false, field.viewProjection);
    for (let i = 0; i < field.cubes.length; i++) {
      place(field.cubes[i], block);
      block.set(field.cubes[i].tint, 16);
      gl.bufferSubData(gl.UNIFORM_BUFFER, 0, block);
      gl.drawElements(gl.TRIANGLES, 36, gl.UNSIGNED_SHORT, 0);
    }
  };
}

function streaming() {
  gl.disable(gl.DEPTH_TEST);
  program("copy.vert", "copy.frag");
  texture(field.count);
  const picture = field.picture();
  return () => {
    gl.clear(ALL_BUFFERS);
    fill(field.count, picture);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  };
}

function passes() {
  gl.disable(gl.DEPTH_TEST);
  program("copy.vert", "copy.frag");
  const sources = [texture(2, field.textures[0])];
  const targets = [];
  while (sources.length < field.count) {
    sources.push(texture(gl.canvas.width));
    targets.push(gl.createFramebuffer());
    gl.bindFramebuffer(gl.FRAMEBUFFER, targets.at(-1));
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, sources.at(-1), 0);
  }
  targets.push(null);
  return () => {
    for (let i = 0; i < targets.length; i++) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, targets[i]);
      gl.clear(ALL_BUFFERS);
      gl.bindTexture(gl.TEXTURE_2D, sources[i]);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    }
  };
}

gl.clearColor(0, 0, 0, 1);
gl.enable(gl.DEPTH_TEST);
gl.enable(gl.CULL_FACE);
race.enter("by hand", ({ INSTANCES: instances, BLOCKS: blocks, STREAMING: streaming, PASSES: passes }[field.work] ?? cubes)());
