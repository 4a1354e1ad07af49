package week11.imagebasedlighting;

import easel.Clear;
import easel.ColorSpace;
import easel.Frame;
import easel.Gpu;
import easel.Region;
import easel.RenderState;
import easel.Sampling;
import easel.Scene;
import easel.Texture;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.gl.Format;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import easel.model.Model;
import easel.model.Part;
import easel.text.Inset;
import easel.text.Labels;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A picture of the surroundings is the only light. Adding up the light from every direction is too slow to do for each
 * pixel, so the GPU does it once, into the three small textures that are shown at the bottom. Shading then takes three
 * lookups. Choose another {@code environment}, and everything belongs there at once. In the white furnace, a white
 * object of any material should vanish: turn {@code multipleScattering} off to see rough metal lose light.
 */
public final class ImageBasedLighting implements Scene {
    private enum Environment {
        SUNSET,
        DAY,
        STUDIO,
        WHITE_FURNACE
    }

    private static final int BALLS = 6;
    private static final Vector3fc WHITE = new Vector3f(1);
    private static final Vector3fc RED = new Vector3f(0.55f, 0.02f, 0.03f);

    @Tweak
    private Environment environment = Environment.SUNSET;

    @Tweak(color = true)
    private final Vector3f color = new Vector3f(1, 0.74f, 0.36f);

    @Tweak(min = 0, max = 1)
    private float metallic = 1;

    @Tweak(min = 0, max = 1)
    private float roughness = 0.15f;

    @Tweak
    private boolean multipleScattering = true;

    @Tweak
    private boolean showMaps = true;

    @Tweak(min = 0, max = LightMaps.LEVELS - 1)
    private int shownLevel = 1;

    private final OrbitCamera camera = new OrbitCamera()
            .fieldOfViewDegrees(36)
            .target(0, -0.25f, 0)
            .distance(7.6f)
            .anglesDegrees(125, 2)
            .keepWidth(16f / 9);
    private final LightMaps maps;
    private final LitBindings lit;
    private final BackgroundBindings background;
    private final Model teapot;
    private final Mesh ball;
    private final Inset[] insets;
    private final Labels labels;
    private final Matrix4f model = new Matrix4f();
    private Environment loaded = environment;
    private Texture surroundings;

    public ImageBasedLighting(Gpu gpu) {
        gpu.multisample(4);
        maps = new LightMaps(gpu);
        surroundings = load(gpu, environment);
        maps.fill(surroundings);

        lit = LitBindings.load(gpu, RenderState.OPAQUE);
        lit.setIrradiance(maps.irradiance);
        lit.setPrefiltered(maps.prefiltered);
        lit.setLastLevel(LightMaps.LEVELS - 1);
        lit.setBrdfTable(maps.brdfTable);
        background = BackgroundBindings.load(gpu, RenderState.FLAT);
        teapot = Model.load(gpu, "teapot.glb");
        ball = Mesh.upload(gpu, Shapes.sphere(0.48f, 48));
        insets = new Inset[] {
            new Inset(gpu, maps.irradiance).linearLight(),
            new Inset(gpu, maps.prefiltered).linearLight(),
            new Inset(gpu, maps.brdfTable)
        };
        labels = new Labels(gpu);
    }

    private static Texture load(Gpu gpu, Environment environment) {
        return switch (environment) {
            case SUNSET -> Texture.loadPanorama(gpu, "sky-sunset.hdr", ColorSpace.LINEAR);
            case DAY -> Texture.loadPanorama(gpu, "sky-day.hdr", ColorSpace.LINEAR);
            case STUDIO -> Texture.loadPanorama(gpu, "studio.hdr", ColorSpace.LINEAR);
            case WHITE_FURNACE -> furnace(gpu);
        };
    }

    /** The same light from every direction. */
    private static Texture furnace(Gpu gpu) {
        Texture cube = Texture.createCube(gpu, Format.RGBA16F, 128, Sampling.TRILINEAR);
        float[] texels = new float[4 * 128 * 128];
        Arrays.fill(texels, 0.25f);
        for (int face = 0; face < 6; face++) {
            cube.update(Region.of(0, 0, 128, 128).inLayer(face), texels);
        }
        return cube.generateMipmaps();
    }

    @Override
    public void draw(Frame frame) {
        if (environment != loaded) {
            loaded = environment;
            surroundings.close();
            surroundings = load(frame.gpu(), environment);
            maps.fill(surroundings);
        }
        camera.update(frame);
        frame.backbuffer().begin(Clear.BLACK);
        background.setSurroundings(surroundings);
        background.setViewProjection(camera.viewProjection());
        background.drawFullScreen();
        drawObjects(frame.time());
        if (showMaps) {
            drawMap(0, "Irradiance", 0.31f);
            maps.prefiltered.levelRange(shownLevel, shownLevel);
            drawMap(1, "Prefiltered", 0.53f);
            maps.prefiltered.levelRange(0, LightMaps.LEVELS - 1);
            drawMap(2, "BRDF", 0.71f);
        }
    }

    private void drawObjects(float time) {
        lit.setViewProjection(camera.viewProjection());
        lit.setEye(camera.position());
        lit.setMultipleScattering(multipleScattering);
        lit.setBaseColor(environment == Environment.WHITE_FURNACE ? WHITE : color);
        lit.setMetallic(metallic);
        lit.setRoughness(roughness);
        lit.setModel(model.translation(0, -0.9f, 0).rotateY(0.25f * time + 2).scale(2.1f));
        for (Part part : teapot.parts()) {
            lit.draw(teapot.mesh(part));
        }

        // Silver on one side and red paint on the other, rougher from the top down.
        for (int i = 0; i < BALLS; i++) {
            int row = i / 2;
            lit.setBaseColor(i % 2 == 1 || environment == Environment.WHITE_FURNACE ? WHITE : RED);
            lit.setMetallic(i % 2);
            lit.setRoughness(0.05f + 0.3f * row);
            lit.setModel(model.rotationY(2.18f).translate(i % 2 == 0 ? 3.1f : -3.1f, 1.2f - 1.15f * row, 0));
            lit.draw(ball);
        }
    }

    private void drawMap(int index, String caption, float x) {
        insets[index].draw(x, 0, 0.17f);
        labels.at(x, 0.22f).size(0.028f).text(caption).draw();
    }
}
