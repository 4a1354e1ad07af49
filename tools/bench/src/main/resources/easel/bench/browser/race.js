// The page's side of BrowserRace. It runs before any other script, to see each contender's context being made.
(() => {
  const SIZE = 64;
  // The page waits for the GPU after about this many draws, so that no call ever finds the command buffer full.
  const DRAWS_BETWEEN_WAITS = 5000;
  const contenders = new Map();
  const pixels = new Uint8Array(4 * SIZE * SIZE);
  let newestContext;

  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (...request) {
    return (newestContext = getContext.apply(this, request));
  };

  const columns = (matrix) => Float32Array.from({ length: 16 }, (_, i) => matrix[`m${i >> 2}${i & 3}`]);

  window.race = {
    // Takes Field.java as JSON, and puts its numbers into the arrays that WebGL takes.
    begin(field, shaders) {
      race.shaders = shaders;
      race.field = {
        ...field,
        viewProjection: columns(field.viewProjection),
        triangle: new Float32Array(field.triangle),
        instances: new Float32Array(field.instances),
        textures: field.textures.map((texels) => new Uint8Array(texels)),
        meshes: field.meshes.map(({ positions, uvs, indices }) => ({
          positions: new Float32Array(positions),
          uvs: new Float32Array(uvs),
          indices: new Uint16Array(indices),
        })),
        cubes: field.cubes.map(({ pipeline, texture, mesh, position, angle, tint }) => ({
          pipeline,
          texture,
          mesh,
          position,
          angle,
          tint: Float32Array.of(tint.x, tint.y, tint.z, tint.w),
        })),
        picture: () => new Uint8Array(4 * field.count ** 2).map((_, i) => (i % 4 == 3 ? 255 : i % 251)),
      };
      race.enter("Easel", easelFrame);
    },

    // What model.translation(position).rotateY(angle) works out, written straight into an array for WebGL.
    place({ position, angle }, model) {
      const sin = Math.sin(angle);
      const cos = Math.cos(angle);
      model[0] = model[10] = cos;
      model[2] = -sin;
      model[8] = sin;
      model[1] = model[3] = model[4] = model[6] = model[7] = model[9] = model[11] = 0;
      model[5] = model[15] = 1;
      model[12] = position.x;
      model[13] = position.y;
      model[14] = position.z;
      return model;
    },

    canvas: () => Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE }),

    // Call it right after making the contender's context.
    enter: (name, frame) => contenders.set(name, { frame, gl: newestContext }),

    names: () => [...contenders.keys()],

    draw(name, frames) {
      const { frame, gl } = contenders.get(name);
      const framesBetweenWaits = Math.ceil(DRAWS_BETWEEN_WAITS / race.field.count);
      for (let done = 1; done <= frames; done++) {
        frame();
        if (done % framesBetweenWaits == 0 || done == frames) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      }
      return frames;
    },

    picture(name) {
      const { frame, gl } = contenders.get(name);
      frame();
      gl.readPixels(0, 0, SIZE, SIZE, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return btoa(String.fromCharCode(...pixels));
    },
  };
})();
