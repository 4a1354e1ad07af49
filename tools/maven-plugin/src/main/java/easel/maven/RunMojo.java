package easel.maven;

import java.util.List;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Shows the scene in a window, and reloads it at each save. With no display, renders a PNG. */
@Mojo(name = "run", requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME, threadSafe = true)
public final class RunMojo extends CommandMojo {
    @Override
    List<String> command() {
        return List.of("run");
    }
}
