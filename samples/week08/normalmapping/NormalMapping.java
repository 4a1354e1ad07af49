package week08.normalmapping;

import easel.Clear;
import easel.ColorSpace;
import easel.Frame;
import easel.Gpu;
import easel.RenderState;
import easel.Scene;
import easel.Texture;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import easel.text.Labels;
import org.joml.Matrix4f;

/**
 * Bricks, rivets and cobbles on meshes that are perfectly smooth. Left of the line, light meets the mesh's own normals.
 * Right of it, each texel of a normal map tilts them. The map is in tangent space, the frame that the texture coordinates
 * lay on the surface, so the same map serves a wall, a floor or a ball. Move the line, view the normals and tangents, and
 * flip the map's green to see a common mistake.
 */
public final class NormalMapping implements Scene {
    private static final Clear BACKGROUND = Clear.color(0.02f, 0.02f, 0.04f);

    /** What the pixels show. The shader numbers these in the same order. */
    enum View {
        LIT,
        LIT_WITHOUT_COLOR,
        NORMALS,
        TANGENTS
    }

    @Tweak(min = 0, max = 1)
    private float split = 0.4f;

    @Tweak(min = 0, max = 3)
    private float strength = 1.3f;

    @Tweak
    private boolean flipGreen;

    @Tweak
    private View view = View.LIT;

    private final BumpyBindings bumpy;
    private final Maps brick;
    private final Maps wood;
    private final Maps stone;
    private final Maps metal;
    private final Mesh quad;
    private final Mesh ball;
    private final Mesh drum;
    private final Labels labels;
    private final OrbitCamera camera = new OrbitCamera()
            .target(0, 1.05f, 0)
            .distance(5.6f)
            .anglesDegrees(0, 15)
            .fieldOfViewDegrees(32)
            .keepWidth(1.3f)
            .stayAbove(0.2f);
    private final Matrix4f model = new Matrix4f();

    /** The textures of one material. */
    private record Maps(Texture color, Texture normal, Texture roughness) {
        static Maps load(Gpu gpu, String color, String normal, String roughness) {
            return new Maps(
                    Texture.load(gpu, color, ColorSpace.SRGB),
                    Texture.load(gpu, normal, ColorSpace.LINEAR), // Decoding it as sRGB would tilt every normal.
                    Texture.load(gpu, roughness, ColorSpace.LINEAR));
        }
    }

    public NormalMapping(Gpu gpu) {
        gpu.multisample(4);
        bumpy = BumpyBindings.load(gpu, RenderState.OPAQUE);
        brick = Maps.load(gpu, "brick-color.jpg", "brick-normal.jpg", "brick-roughness.jpg");
        wood = Maps.load(gpu, "wood-color.jpg", "wood-normal.jpg", "wood-roughness.jpg");
        stone = Maps.load(gpu, "stone-color.jpg", "stone-normal.jpg", "stone-roughness.jpg");
        metal = Maps.load(gpu, "metal-color.jpg", "metal-normal.jpg", "metal-roughness.jpg");
        quad = Mesh.upload(gpu, Shapes.quad());
        ball = Mesh.upload(gpu, Shapes.sphere(1, 64));
        drum = Mesh.upload(gpu, Shapes.cylinder(1, 1, 64));
        bumpy.setFootprints(0, -0.55f, 0, 0.8f);
        bumpy.setFootprints(1, 1.65f, -0.3f, 0.7f);
        bumpy.setFootprints(2, -2.25f, -0.2f, 0.52f);
        labels = new Labels(gpu);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        frame.backbuffer().begin(BACKGROUND);
        bumpy.setViewProjection(camera.viewProjection());
        bumpy.setEye(camera.position());
        bumpy.setLamp(0.3f - 2 * (float) Math.sin(0.6f * frame.time()), 2.75f, 0.15f);
        bumpy.setSplit(split * frame.width());
        bumpy.setTilt(strength, flipGreen ? -strength : strength);
        bumpy.setView(view.ordinal());

        draw(
                ball,
                stone,
                3,
                1.5f,
                model.translation(-0.55f, 0.9f, 0).rotateZ(0.3f).scale(0.9f));
        draw(drum, metal, 2.5f, 1, model.translation(1.65f, 0.7f, -0.3f).scale(0.56f, 1.4f, 0.56f));
        draw(drum, metal, 2, 0.5f, model.translation(-2.25f, 0.33f, -0.2f).scale(0.42f, 0.66f, 0.42f));
        draw(quad, brick, 6, 3, model.translation(0, 3.3f, -1.1f).scale(13.2f, 6.6f, 1));
        draw(
                quad,
                wood,
                6,
                4,
                model.translation(0, 0, 3).rotateX((float) -Math.PI / 2).scale(13.2f, 8.8f, 1));

        if (split > 0 && split < 1) {
            labels.draw("Mesh normals", split / 2, 1);
            labels.draw("Normal map", (1 + split) / 2, 1);
        }
    }

    private void draw(Mesh mesh, Maps maps, float across, float up, Matrix4f place) {
        bumpy.setColorMap(maps.color());
        bumpy.setNormalMap(maps.normal());
        bumpy.setRoughnessMap(maps.roughness());
        bumpy.setRepeats(across, up);
        bumpy.setModel(place);
        bumpy.draw(mesh);
    }
}
