package probe;

import easel.*;
import easel.assets.*;
import easel.gl.EaselException;
import easel.mesh.*;
import easel.model.*;
import java.nio.charset.StandardCharsets;
import org.joml.Vector3f;

/** Loads the files that AssetsOnBothBackendsTest puts beside it. Each check paints one cell of a row of 4x4 pixels. */
public final class AssetProbe implements Scene {
    private static final float[][] DIRECTIONS = {
        {0, 0.3f, -1}, {1, 0.3f, 0}, {0.1f, 0.3f, 1}, {-1, 0.3f, 0}, {0, -0.7f, -1}, {0.5f, 0.5f, 1}
    };

    private final Gpu gpu;
    private final Pipeline cube;
    private final Pipeline flat;
    private final Pipeline skinned;
    private final Texture[] cubes;
    private final Model quads;
    private final Material[] materials;
    private final Model limb;
    private final JointTexture joints;
    private final Material hdr;
    private final Pipeline steps;
    private final Texture[] heights;
    private final Material deepColor;
    private final Material glow;
    private int cell;

    public AssetProbe(Gpu gpu) {
        this.gpu = gpu;
        for (int i = 0; gpu.assets().bytes("count.bin")[0] > i; i++) {
            compareTexels(new String(gpu.assets().bytes("name" + i + ".txt"), StandardCharsets.UTF_8));
        }
        expect(() -> Model.load(gpu, "Quads.obj"), "Did you mean \"quads.obj\"?");
        expect(() -> Model.load(gpu, "pointer.glb"), "\"pointer.glb\" is a Git LFS pointer");
        expect(() -> Model.load(gpu, "sky.png"), "is not a model");
        expect(() -> Texture.load(gpu, "cut.png", ColorSpace.SRGB), "\"cut.png\" is truncated");
        expect(() -> Texture.load(gpu, "quads.obj", ColorSpace.SRGB), "is a model, not an image");

        cube = Pipeline.load(gpu, "mesh.vert", "cube.frag", RenderState.FLAT);
        flat = Pipeline.load(gpu, "mesh.vert", "flat.frag", RenderState.FLAT);
        skinned = Pipeline.load(gpu, "mesh.vert", "flat.frag", RenderState.FLAT, "SKINNED");
        cubes = new Texture[] {
            Texture.loadPanorama(gpu, "sky.png", ColorSpace.LINEAR),
            Texture.loadPanorama(gpu, "sky.hdr", ColorSpace.LINEAR),
            Texture.loadCube(gpu, ColorSpace.LINEAR, "0.hdr", "1.hdr", "2.hdr", "3.hdr", "4.hdr", "5.hdr")
        };
        quads = Model.load(gpu, "quads.obj");
        materials = quads.materials(flat, (material, surface) -> {
            material.setVec4("tint", surface.baseColor());
            material.setTexture("albedo", quads.texture(surface, TextureSlot.BASE_COLOR));
        });
        hdr = new Material(flat);
        hdr.setVec4("tint", 1f / 256, 1f / 256, 1f / 256, 1);
        hdr.setTexture("albedo", Texture.load(gpu, "sky.hdr", ColorSpace.LINEAR));

        steps = Pipeline.load(gpu, "mesh.vert", "steps.frag", RenderState.FLAT);
        heights = new Texture[] {
            Texture.loadHeights(gpu, "heights.png"), Texture.load(gpu, "heights.png", ColorSpace.LINEAR)
        };
        deepColor = new Material(flat);
        deepColor.setVec4("tint", 1, 1, 1, 1);
        deepColor.setTexture("albedo", Texture.load(gpu, "heights.png", ColorSpace.SRGB));
        if (gpu.assets().image("heights.png").value(0, 0, 0) != 0x80E1 / 65535f
                || gpu.assets().hdrImage("color.ktx2").channel(0, 0, 2) != -0x1p-24f) {
            throw new IllegalStateException("A texel is not exact");
        }
        Model lamp = Model.load(gpu, "glow.obj");
        glow = new Material(flat);
        glow.setVec4("tint", 1f / 255, 1f / 255, 1f / 255, 1);
        glow.setTexture("albedo", lamp.texture(lamp.parts()[0].material(), TextureSlot.BASE_COLOR));

        limb = Model.load(gpu, "limb.smd");
        joints = new JointTexture(gpu, limb.data());
        joints.update(new Pose(limb.data()).setTranslation(limb.node("joint299"), new Vector3f(-50, 0, 0)));
        skinned.setTexture("jointMatrices", joints.texture());
        skinned.setTexture("albedo", limb.texture(limb.parts()[0].material(), TextureSlot.OCCLUSION));
        skinned.setVec4("tint", 0, 1, 1, 1);

        Model bare = Model.load(gpu, "bare.obj");
        expect(() -> materials[0].draw(bare.mesh(bare.parts()[0])), "plank of bare.obj");
    }

    @Override
    public void draw(Frame frame) {
        frame.backbuffer().begin(Clear.color(0, 0, 0));
        cell = 0;
        Mesh quad = quads.mesh(quads.parts()[0]);
        for (int i = 0; i < cubes.length; i++) {
            cube.setTexture("sky", cubes[i]);
            cube.setFloat("scale", i == 0 ? 1 : 1f / 256);
            for (float[] direction : DIRECTIONS) {
                nextCell();
                cube.setVec3("direction", direction[0], direction[1], direction[2]);
                cube.draw(quad.vertexInput());
            }
        }
        for (Part part : quads.parts()) {
            nextCell();
            materials[part.material().index()].draw(quads.mesh(part));
        }
        nextCell();
        hdr.draw(quad);
        nextCell();
        skinned.draw(limb.mesh(limb.parts()[0]).vertexInput());
        for (Texture texture : heights) {
            nextCell();
            steps.setTexture("heights", texture);
            steps.draw(quad.vertexInput());
        }
        nextCell();
        deepColor.draw(quad);
        nextCell();
        glow.draw(quad);
    }

    private void nextCell() {
        gpu.gl().viewport(4 * cell++, 0, 4, 4);
    }

    private void compareTexels(String name) {
        byte[] expected = gpu.assets().bytes(name + ".rgba");
        byte[] actual = gpu.assets().images(name)[0].rgba();
        for (int i = 0; i < Math.max(expected.length, actual.length); i++) {
            if (Math.abs((expected[i] & 0xFF) - (actual[i] & 0xFF)) > (name.endsWith(".jpg") ? 2 : 0)) {
                throw new IllegalStateException(name + ": byte " + i + " is " + actual[i] + ", not " + expected[i]);
            }
        }
    }

    private static void expect(Runnable mistake, String message) {
        String said = "nothing";
        try {
            mistake.run();
        } catch (EaselException e) {
            said = e.what();
        }
        if (!said.contains(message)) {
            throw new IllegalStateException("Expected " + message + ", but got " + said);
        }
    }
}
