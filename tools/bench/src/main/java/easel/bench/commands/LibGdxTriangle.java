package easel.bench.commands;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.ScreenUtils;

/** The least that shows a triangle in libGDX. */
final class LibGdxTriangle extends ApplicationAdapter {
    private Runnable drawTriangle = () -> {};

    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration settings = new Lwjgl3ApplicationConfiguration();
        settings.setWindowedMode(FirstFrame.WIDTH, FirstFrame.HEIGHT);
        settings.setWindowPosition(0, 0);
        settings.disableAudio(true);
        new Lwjgl3Application(new LibGdxTriangle(), settings);
    }

    @Override
    public void create() {
        ShaderProgram program = new ShaderProgram(
                "attribute vec4 a_position; void main() { gl_Position = a_position; }",
                "void main() { gl_FragColor = vec4(1.0, 0.5, 0.2, 1.0); }");
        Mesh triangle = new Mesh(true, 3, 0, VertexAttribute.Position())
                .setVertices(new float[] {-0.6f, -0.6f, 0, 0.6f, -0.6f, 0, 0, 0.6f, 0});
        drawTriangle = () -> {
            program.bind();
            triangle.render(program, GL20.GL_TRIANGLES);
        };
    }

    @Override
    public void render() {
        ScreenUtils.clear(0.1f, 0.1f, 0.12f, 1);
        drawTriangle.run();
    }
}
