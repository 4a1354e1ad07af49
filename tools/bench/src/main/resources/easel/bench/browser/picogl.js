// The work in PicoGL.js, whose source is the one argument.
(0, eval)(arguments[0]);
const { field, shaders, place } = race;
const model = new Float32Array(16);
const app = PicoGL.createApp(race.canvas(), { antialias: false, stencil: true }).clearColor(0, 0, 0, 1);
const NEAREST = { minFilter: PicoGL.NEAREST, magFilter: PicoGL.NEAREST, wrapS: PicoGL.CLAMP_TO_EDGE, wrapT: PicoGL.CLAMP_TO_EDGE };

const program = (vertex, fragment) => app.createProgram(shaders[vertex], shaders[fragment]);
const floats = (size, values, usage) => app.createVertexBuffer(PicoGL.FLOAT, size, values, usage);
const smallTexture = (texels) => app.createTexture2D(texels, 2, 2, NEAREST);
const mesh = ({ positions, uvs, indices }) =>
  app
    .createVertexArray()
    .vertexAttributeBuffer(0, floats(3, positions))
    .vertexAttributeBuffer(2, floats(2, uvs))
    .indexBuffer(app.createIndexBuffer(PicoGL.UNSIGNED_SHORT, indices));
const triangle = () => app.createVertexArray().vertexAttributeBuffer(0, floats(3, field.triangle));
const opaque = () => app.enable(PicoGL.DEPTH_TEST).enable(PicoGL.CULL_FACE);

// A draw call is a program with a mesh, so there is one for each such pair that is used. A program keeps its camera.
function cubes() {
  opaque();
  const programs = Array.from({ length: field.pipelines }, () => program("cube.vert", "cube.frag"));
  const textures = field.textures.map(smallTexture);
  const meshes = field.meshes.map(mesh);
  const pairs = programs.map(() => []);
  const calls = field.cubes.map((cube) => (pairs[cube.pipeline][cube.mesh] ??= app.createDrawCall(programs[cube.pipeline], meshes[cube.mesh])));
  return () => {
    app.clear();
    for (const each of programs) each.bind().uniform("viewProjection", field.viewProjection);
    for (let i = 0; i < calls.length; i++) {
      const cube = field.cubes[i];
      calls[i]
        .texture("albedo", textures[cube.texture])
        .uniform("model", place(cube, model))
        .uniform("tint", cube.tint)
        .draw();
    }
  };
}

function instances() {
  opaque();
  const buffer = floats(4, field.instances, PicoGL.DYNAMIC_DRAW);
  const call = app.createDrawCall(program("instance.vert", "shade.frag"), triangle().instanceAttributeBuffer(4, buffer));
  return () => {
    app.clear();
    buffer.data(field.instances);
    call.uniform("viewProjection", field.viewProjection).draw();
  };
}

function blocks() {
  opaque();
  const block = app.createUniformBuffer([PicoGL.FLOAT_MAT4, PicoGL.FLOAT_VEC4]);
  const call = app.createDrawCall(program("block.vert", "shade.frag"), mesh(field.meshes[0])).uniformBlock("Thing", block);
  return () => {
    app.clear();
    call.uniform("viewProjection", field.viewProjection);
    for (let i = 0; i < field.cubes.length; i++) {
      block.set(0, place(field.cubes[i], model)).set(1, field.cubes[i].tint).update();
      call.draw();
    }
  };
}

function streaming() {
  const picture = field.picture();
  const texture = app.createTexture2D(field.count, field.count, NEAREST);
  const call = app.createDrawCall(program("copy.vert", "copy.frag"), triangle()).texture("picture", texture);
  return () => {
    app.clear();
    texture.data(picture);
    call.draw();
  };
}

function passes() {
  const call = app.createDrawCall(program("copy.vert", "copy.frag"), triangle());
  const first = smallTexture(field.textures[0]);
  const targets = Array.from({ length: field.count - 1 }, () =>
    app.createFramebuffer().colorTarget(0, app.createTexture2D(app.width, app.height, NEAREST)),
  );
  return () => {
    let source = first;
    for (const target of targets) {
      app.drawFramebuffer(target).clear();
      call.texture("picture", source).draw();
      source = target.colorAttachments[0];
    }
    app.defaultDrawFramebuffer().clear();
    call.texture("picture", source).draw();
  };
}

race.enter("PicoGL.js", ({ INSTANCES: instances, BLOCKS: blocks, STREAMING: streaming, PASSES: passes }[field.work] ?? cubes)());
