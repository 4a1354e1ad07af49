package easel.bench.desktop;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import easel.bench.scenes.Field;
import easel.bench.scenes.Work;
import java.util.List;
import java.util.Map;

/** The process of libGDX, which is raced on its thin classes, ShaderProgram and Mesh. */
final class LibGdx extends ApplicationAdapter {
    private static final String NAME = "libGDX";

    private final Field field;

    private LibGdx(Field field) {
        this.field = field;
    }

    /** libGDX has no class for a uniform block. */
    static List<String> contenders(Work work) {
        return work == Work.BLOCKS ? List.of() : List.of(NAME);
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
        Track.serve(Map.of(
                NAME,
                new Track.Contender(
                        () -> {},
                        new LibGdxFrames(field).frame(),
                        pixels -> Gdx.gl.glReadPixels(
                                0, 0, Field.SIZE, Field.SIZE, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, pixels))));
    }
}
