package easel.maven;

import java.util.List;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Checks the scene, and says whether it has solved its exercise if it is a starter. */
@Mojo(name = "check", requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME, threadSafe = true)
public final class CheckMojo extends CommandMojo {
    @Override
    List<String> command() {
        return List.of("check");
    }
}
