package easel.maven;

import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Only lists the project's libraries. Easel runs it when it builds a scene outside Maven and the pom has changed. */
@Mojo(name = "libraries", requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME, threadSafe = true)
public final class LibrariesMojo extends ProjectMojo {
    @Override
    void run() {
        libraries().forEach(library -> getLog().info(library.getId()));
    }
}
