package easel.maven;

import java.util.List;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Says why the scene's frame is blank, or how a pixel got its color. */
@Mojo(name = "explain", requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME, threadSafe = true)
public final class ExplainMojo extends CommandMojo {
    @Override
    List<String> command() {
        return List.of("explain");
    }
}
