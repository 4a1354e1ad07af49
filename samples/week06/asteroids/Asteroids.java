package week06.asteroids;

import easel.Attribute;
import easel.Clear;
import easel.ColorSpace;
import easel.Frame;
import easel.Gpu;
import easel.RenderState;
import easel.Scene;
import easel.Texture;
import easel.Tweak;
import easel.VertexBuffer;
import easel.camera.OrbitCamera;
import easel.mesh.Mesh;
import easel.mesh.MeshData;
import easel.text.Labels;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * A planet's ring of 100,000 rocks, in one draw call. The rock's mesh is stored once. A second buffer holds a matrix
 * and a texture layer for each copy, and GL steps through it once for each instance instead of once for each vertex.
 * The layer picks one of four pictures from a texture array, so rocks of different kinds need no change of texture. A
 * second call adds a few larger boulders, with a finer mesh. Tick {@code tintLayers} to tell the kinds apart.
 */
public final class Asteroids implements Scene {
    private static final int PEBBLES = 100_000;
    private static final int BOULDERS = 400;
    private static final float PLANET_RADIUS = 10;

    @Tweak(min = 0, max = PEBBLES)
    private int pebbleCount = PEBBLES;

    @Tweak(min = 0, max = BOULDERS)
    private int boulderCount = BOULDERS;

    @Tweak
    private boolean tintLayers;

    private final OrbitCamera camera = new OrbitCamera()
            .fieldOfViewDegrees(40)
            .planes(0.5f, 400)
            .target(-4, -1.5f, 0)
            .distance(41)
            .anglesDegrees(0, 8)
            .keepWidth(1.3f);
    private final Vector3f toSun = new Vector3f(-0.85f, 0.12f, 0.45f).normalize();
    private final RockBindings rock;
    private final Backdrop backdrop;
    private final Mesh pebble;
    private final Mesh boulder;
    private final Labels labels;
    private final Matrix4f ring = new Matrix4f();

    public Asteroids(Gpu gpu) {
        gpu.multisample(4);
        rock = RockBindings.load(gpu, RenderState.OPAQUE);
        rock.setKinds(Texture.loadArray(gpu, ColorSpace.SRGB, "ice.png", "sandstone.png", "rust.png", "basalt.png"));
        rock.setToSun(toSun);
        rock.setPlanet(0, 0, 0, PLANET_RADIUS);
        pebble = instanced(gpu, Rocks.pebble(), Rocks.scatter(PEBBLES, 0.025f, 0.09f));
        boulder = instanced(gpu, Rocks.boulder(), Rocks.scatter(BOULDERS, 0.12f, 0.5f));
        backdrop = new Backdrop(gpu, PLANET_RADIUS, toSun);
        labels = new Labels(gpu);
    }

    private static Mesh instanced(Gpu gpu, MeshData shape, float[] instances) {
        Mesh mesh = Mesh.upload(gpu, shape);
        // A mat4 takes four locations, one for each column.
        mesh.vertexInput()
                .perInstance(
                        VertexBuffer.of(gpu, instances),
                        Attribute.mat4(RockBindings.PLACEMENT_LOCATION),
                        Attribute.floats(RockBindings.KIND_LOCATION, 1));
        return mesh;
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        ring.rotationZ(0.2f).rotateX(0.06f).rotateY(0.012f * frame.time());
        frame.backbuffer().begin(Clear.BLACK);
        backdrop.draw(camera, ring);

        rock.setViewProjection(camera.viewProjection());
        rock.setRing(ring);
        rock.setTintLayers(tintLayers);
        rock.drawInstanced(boulder, boulderCount);
        rock.drawInstanced(pebble, pebbleCount);

        labels.at(0, 1)
                .number(pebbleCount + boulderCount)
                .text(" rocks in 2 draws")
                .draw();
    }
}
