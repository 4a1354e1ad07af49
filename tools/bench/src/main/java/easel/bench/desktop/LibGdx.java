package easel.bench.desktop;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import easel.bench.scenes.Field;
import easel.bench.scenes.Work;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The process of libGDX, which is raced both on its thin classes and on its renderer. */
final class LibGdx extends ApplicationAdapter {
    private static final String MESH = "libGDX Mesh";
    private static final String MODEL_BATCH = "libGDX ModelBatch";

    private final Field field;

    private LibGdx(Field field) {
        this.field = field;
    }

    /** libGDX has no class for a uniform block. */
    static List<String> contenders(Work work) {
        return switch (work) {
            case CUBES, SHUFFLED -> List.of(MESH, MODEL_BATCH);
            case INSTANCES, STREAMING, PASSES -> List.of(MESH);
            case BLOCKS -> List.of();
        };
    }

    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration settings = new Lwjgl3ApplicationConfiguration();
        settings.setWindowedMode(Field.SIZE, Field.SIZE);
        settings.setBackBufferConfig(8, 8, 8, 8, 24, 8, 0);
        settings.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        settings.disableAudio(true);
        new Lwjgl3Application(new LibGdx(Track.field(arguments)), settings);
    }

    @Override
    public void create() {
        LibGdxFrames frames = new LibGdxFrames(field);
        Map<String, Track.Contender> contenders = new HashMap<>();
        for (String name : contenders(field.work)) {
            contenders.put(
                    name,
                    new Track.Contender(
                            () -> {},
                            name.equals(MESH) ? frames.onThinClasses() : frames.onModelBatch(),
                            pixels -> Gdx.gl.glReadPixels(
                                    0, 0, Field.SIZE, Field.SIZE, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, pixels)));
        }
        Track.serve(contenders);
    }
}
