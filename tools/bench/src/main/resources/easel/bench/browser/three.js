// The cubes in three.js, whose two modules are the arguments: a mesh for each, with the stock unlit material.
const { field } = race;
if (field.work != "CUBES" && field.work != "SHUFFLED") return;
const address = (source) => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

return import(address(arguments[1].replaceAll("./three.core.js", address(arguments[0])))).then((THREE) => {
  const renderer = new THREE.WebGLRenderer({ canvas: race.canvas(), antialias: false, stencil: true });
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  const camera = new THREE.PerspectiveCamera(45, 1, 1, 100);
  camera.position.z = 30;

  const textures = field.textures.map((texels) => Object.assign(new THREE.DataTexture(texels, 2, 2), { needsUpdate: true }));
  const geometries = field.meshes.map(({ positions, uvs, indices }) =>
    new THREE.BufferGeometry()
      .setAttribute("position", new THREE.BufferAttribute(positions, 3))
      .setAttribute("uv", new THREE.BufferAttribute(uvs, 2))
      .setIndex(new THREE.BufferAttribute(indices, 1)),
  );
  const scene = new THREE.Scene();
  for (const cube of field.cubes) {
    const material = new THREE.MeshBasicMaterial({ map: textures[cube.texture], color: new THREE.Color().fromArray(cube.tint) });
    scene.add(new THREE.Mesh(geometries[cube.mesh], material));
  }
  race.enter("three.js", () => {
    for (let i = 0; i < field.cubes.length; i++) {
      scene.children[i].position.copy(field.cubes[i].position);
      scene.children[i].rotation.y = field.cubes[i].angle;
    }
    renderer.render(scene, camera);
  });
});
