package week03.lightingmaps;

import easel.Clear;
import easel.ColorSpace;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.Texture;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import easel.text.Inset;
import easel.text.Labels;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * A planet whose material changes from texel to texel. The diffuse map gives its colors, the specular map lets the sun
 * glint on the sea but not on the land, and the emission map lights the cities, which need no light to be seen. The
 * three maps are at the left. Turn each one off to see a single value stand in for it, and move the sun.
 */
public final class LightingMaps implements Scene {
    private static final String[] NAMES = {"Diffuse", "Specular", "Emission"};

    @Tweak
    private boolean diffuseMap = true;

    @Tweak
    private boolean specularMap = true;

    @Tweak
    private boolean emissionMap = true;

    @Tweak(min = 4, max = 400)
    private float shininess = 45;

    @Tweak(min = -180, max = 180)
    private float sunDegrees = -68;

    private final Pipeline space;
    private final Pipeline planet;
    private final Mesh globe;
    private final Inset[] insets;
    private final Labels labels;
    private final OrbitCamera camera =
            new OrbitCamera().distance(4.4f).fieldOfViewDegrees(30).keepWidth(16f / 9);
    private final Matrix4f viewProjection = new Matrix4f();
    private final Matrix4f model = new Matrix4f();
    private final Vector3f toSun = new Vector3f();

    public LightingMaps(Gpu gpu) {
        gpu.multisample(4);
        // Colors are stored as sRGB. The specular map holds plain numbers, which must not be decoded.
        Texture diffuse = Texture.load(gpu, "planet-diffuse.jpg", ColorSpace.SRGB);
        Texture specular = Texture.load(gpu, "planet-specular.jpg", ColorSpace.LINEAR);
        Texture emission = Texture.load(gpu, "planet-emission.jpg", ColorSpace.SRGB);
        planet = Pipeline.load(gpu, "surface.vert", "planet.frag", RenderState.OPAQUE);
        planet.setTexture("diffuseMap", diffuse);
        planet.setTexture("specularMap", specular);
        planet.setTexture("emissionMap", emission);
        planet.setVec2("repeats", 1, 1);
        globe = Mesh.upload(gpu, Shapes.sphere(1, 96));

        space = Pipeline.load(gpu, "surroundings.vert", "dome.frag", RenderState.FLAT);
        space.setVec3("horizon", 0.003f, 0.004f, 0.014f);
        space.setVec3("overhead", 0.003f, 0.004f, 0.014f);
        space.setFloat("starlight", 1);
        insets = new Inset[] {
            new Inset(gpu, diffuse).linearLight(), new Inset(gpu, specular), new Inset(gpu, emission).linearLight()
        };
        labels = new Labels(gpu);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        // Slides the picture to the right, to make room for the maps.
        viewProjection.translation(0.3f, 0, 0).mul(camera.viewProjection());
        frame.backbuffer().begin(Clear.BLACK);
        space.setMat4("viewProjection", viewProjection);
        space.drawFullScreen();

        planet.setMat4("viewProjection", viewProjection);
        planet.setMat4("model", model.rotationXYZ(0.25f, 0, -0.3f).rotateY(0.3f + 0.08f * frame.time()));
        planet.setVec3("eye", camera.position());
        planet.setVec3("toSun", toSun.set(0, 0.4f, 1).normalize().rotateY((float) Math.toRadians(sunDegrees)));
        planet.setFloat("shininess", shininess);
        planet.setBool("useDiffuseMap", diffuseMap);
        planet.setBool("useSpecularMap", specularMap);
        planet.setBool("useEmissionMap", emissionMap);
        planet.draw(globe);

        for (int i = 0; i < insets.length; i++) {
            insets[i].draw(0.18f, 0.855f - 0.32f * i, 0.22f);
            labels.at(0.18f, 0.705f - 0.32f * i).size(0.034f).text(NAMES[i]).draw();
        }
    }
}
