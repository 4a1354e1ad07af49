package easel.bench.desktop;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import easel.SceneRunner;
import easel.bench.scenes.Field;
import easel.bench.scenes.Work;
import easel.mesh.MeshData;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.LogManager;
import org.joml.Vector4f;

/** The process of jMonkeyEngine: a geometry for each cube, with the stock unshaded material, which has one shader. */
final class JMonkey extends SimpleApplication {
    private static final String NAME = "jMonkeyEngine";

    private final Field field;
    private final Quaternion turn = new Quaternion();

    private JMonkey(Field field) {
        super(new AppState[0]);
        this.field = field;
    }

    static List<String> contenders(Work work) {
        return work == Work.CUBES || work == Work.SHUFFLED ? List.of(NAME) : List.of();
    }

    public static void main(String[] arguments) {
        LogManager.getLogManager().getLogger("").setLevel(Level.SEVERE);
        AppSettings settings = new AppSettings(true);
        settings.setResolution(Field.SIZE, Field.SIZE);
        settings.setGammaCorrection(false);
        settings.setAudioRenderer(null);
        JMonkey application = new JMonkey(Track.field(arguments));
        application.setSettings(settings);
        application.start(JmeContext.Type.OffscreenSurface);
    }

    @Override
    public void simpleInitApp() {
        cam.setFrustumPerspective(Field.FIELD_OF_VIEW_DEGREES, 1, Field.NEAR, Field.FAR);
        cam.setLocation(new Vector3f(0, 0, Field.EYE_DISTANCE));
        viewPort.setBackgroundColor(ColorRGBA.Black);
        List<Mesh> meshes = Arrays.stream(field.meshes).map(JMonkey::mesh).toList();
        List<Texture> textures =
                Arrays.stream(field.textures).map(JMonkey::texture).toList();
        for (Field.Cube cube : field.cubes) {
            Vector4f tint = cube.tint();
            Material material = new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md");
            material.setColor("Color", new ColorRGBA(tint.x, tint.y, tint.z, tint.w));
            material.setTexture("ColorMap", textures.get(cube.texture()));
            Geometry geometry = new Geometry("cube", meshes.get(cube.mesh()));
            geometry.setMaterial(material);
            rootNode.attachChild(geometry);
        }
        Track.serve(Map.of(
                NAME,
                new Track.Contender(
                        () -> {},
                        this::frame,
                        pixels -> renderer.readFrameBufferWithFormat(null, pixels, Image.Format.RGBA8))));
    }

    private void frame() {
        for (int i = 0; i < field.cubes.length; i++) {
            Field.Cube cube = field.cubes[i];
            Spatial geometry = rootNode.getChild(i);
            geometry.setLocalTranslation(cube.position().x, cube.position().y, cube.position().z);
            geometry.setLocalRotation(turn.fromAngleNormalAxis(cube.angle(), Vector3f.UNIT_Y));
        }
        rootNode.updateLogicalState((float) SceneRunner.STEP);
        rootNode.updateGeometricState();
        guiNode.updateGeometricState();
        renderManager.render((float) SceneRunner.STEP, true);
    }

    private static Mesh mesh(MeshData data) {
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, data.positions());
        mesh.setBuffer(VertexBuffer.Type.TexCoord, 2, data.uvs());
        mesh.setBuffer(VertexBuffer.Type.Index, 3, BareGl.shortIndices(data));
        mesh.updateBound();
        mesh.setStatic();
        return mesh;
    }

    private static Texture texture(byte[] texels) {
        Texture texture = new Texture2D(new Image(Image.Format.RGBA8, 2, 2, BareGl.direct(texels), ColorSpace.Linear));
        texture.setMinFilter(Texture.MinFilter.NearestNoMipMaps);
        texture.setMagFilter(Texture.MagFilter.Nearest);
        return texture;
    }
}
