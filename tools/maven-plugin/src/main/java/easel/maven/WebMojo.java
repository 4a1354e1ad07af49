package easel.maven;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Writes the scene's web page. */
@Mojo(name = "web", requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME, threadSafe = true)
public final class WebMojo extends CommandMojo {
    /** The folder to write. Only files that Easel wrote are replaced or removed. */
    @Parameter(property = "output", defaultValue = "${project.build.directory}/web")
    File output = new File("");

    /** Puts everything in index.html, which then opens on a double click. */
    @Parameter(property = "singleFile")
    boolean singleFile;

    /** Then serves the page to this computer, with live reload. */
    @Parameter(property = "serve")
    boolean serve;

    @Override
    List<String> command() {
        List<String> command = new ArrayList<>(List.of("web", "-o", output.toString()));
        if (singleFile) {
            command.add("--single-file");
        }
        if (serve) {
            command.add("--serve");
        }
        return command;
    }
}
