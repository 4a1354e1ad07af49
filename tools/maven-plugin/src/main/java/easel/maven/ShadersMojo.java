package easel.maven;

import easel.build.BuildException;
import easel.build.ProjectShaders;
import easel.shaders.source.Diagnostic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Validates the shaders in the source and resource folders, and adds their bindings to the project's sources. */
@Mojo(
        name = "shaders",
        defaultPhase = LifecyclePhase.GENERATE_SOURCES,
        requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
        threadSafe = true)
public final class ShadersMojo extends ProjectMojo {
    @Override
    void run() throws MojoExecutionException, MojoFailureException {
        List<Path> roots = new ArrayList<>(List.of(Path.of(project.getBuild().getSourceDirectory())));
        project.getResources().forEach(resource -> roots.add(Path.of(resource.getDirectory())));
        List<Path> shared = new ArrayList<>(List.of(checkout().sharedAssets()));
        searchFolders.forEach(folder -> shared.add(folder.toPath()));
        Path target = Path.of(project.getBuild().getDirectory());
        Path bindings = target.resolve("generated-sources/shaders");
        try {
            List<Diagnostic> diagnostics = ProjectShaders.build(roots, shared, target.resolve("shaders"), bindings);
            String report = diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n"));
            if (diagnostics.stream().anyMatch(Diagnostic::isError)) {
                throw new MojoFailureException("A browser would refuse these shaders:\n" + report + "\n");
            } else if (!diagnostics.isEmpty()) {
                getLog().warn(report);
            }
        } catch (IOException | BuildException e) {
            throw new MojoExecutionException("The shaders could not be built: " + e.getMessage(), e);
        }
        project.addCompileSourceRoot(bindings.toString());
    }
}
