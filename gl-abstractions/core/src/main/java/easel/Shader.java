package easel;

import easel.assets.PropertyCode;
import easel.gl.EaselException;
import easel.gl.Gl;
import easel.gl.ShaderCode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One compiled stage: {@code glCreateShader}, {@code glShaderSource}, {@code glCompileShader}. A shader exists only if
 * it compiled. {@link Pipeline#load} makes both stages for you.
 */
public final class Shader extends GpuObject {
    private @Nullable String file;
    private String[] defines = new String[0];

    private Shader(Gpu gpu, int stage) {
        super(gpu, gpu.gl().createShader(stage));
    }

    /** A {@code .vert} or {@code .frag} file, as the build validated it. {@code defines} choose a declared variant. */
    public static Shader load(Gpu gpu, String file, String... defines) {
        ShaderCode code = gpu.assets().shaders().stage(file, defines);
        Shader shader = new Shader(gpu, code.stage());
        shader.file = file;
        shader.defines = defines;
        gpu.gl().shaderSource(shader.handle(), code);
        return shader.compile();
    }

    /** A vertex stage from GLSL text, which is validated as a browser would validate it. */
    public static Shader vertex(Gpu gpu, String source) {
        return fromSource(gpu, Gl.VERTEX_SHADER, "vertex source", source);
    }

    /** A fragment stage from GLSL text, which is validated as a browser would validate it. */
    public static Shader fragment(Gpu gpu, String source) {
        return fromSource(gpu, Gl.FRAGMENT_SHADER, "fragment source", source);
    }

    /** Two files must be a pair that the build has linked. Returns the pair's name, or null unless both are files. */
    @Nullable
    String requirePairedWith(Shader vertex) {
        if (file == null || vertex.file == null) {
            return null;
        }
        gpu.assets().shaders().pair(vertex.file, file, defines);
        return vertex.file + " + " + file;
    }

    /** A new list of the uniforms that its file annotates. */
    List<PropertyCode> properties() {
        return file == null ? new ArrayList<>() : gpu.assets().shaders().properties(file, defines);
    }

    @Override
    void delete(int handle) {
        gl.deleteShader(handle);
    }

    private static Shader fromSource(Gpu gpu, int stage, String label, String source) {
        Shader shader = new Shader(gpu, stage);
        shader.label(label);
        gpu.gl().shaderSource(shader.handle(), source);
        return shader.compile();
    }

    private Shader compile() {
        try {
            gl.compileShader(handle());
        } catch (EaselException failure) {
            close();
            throw failure;
        }
        return this;
    }
}
