package easel.build;

import easel.shaders.SceneShaders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Decides how the shaders of a build are made. If what it returns has failed, so does the build. */
public interface ShaderStep {
    /** The files as they are. */
    ShaderStep PLAIN = compiler -> compiler.compile(Map.of());

    /** Runs the compiler, once or more. */
    SceneShaders run(Compiler compiler) throws IOException;

    /** Validates a scene's shaders, and writes their catalog and bindings if all are good. */
    interface Compiler {
        /** {@code standIns} is text to compile in place of what those files hold. */
        SceneShaders compile(Map<Path, String> standIns) throws IOException;
    }
}
