package easel.maven;

import easel.build.Checkout;
import easel.build.ProjectFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** What every goal does first: it tells the builds of the project's scenes which libraries the pom leads to. */
abstract class ProjectMojo extends AbstractMojo {
    /** Every scene is built with Easel's own copy of these. */
    private static final Set<String> OF_EASEL = Set.of("org.joml:joml", "org.jspecify:jspecify");

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project = new MavenProject();

    @Parameter(defaultValue = "${plugin.artifacts}", readonly = true, required = true)
    List<Artifact> easelsArtifacts = List.of();

    /** Further folders in which includes and shared shaders are looked for, after src/main/assets. */
    @Parameter
    List<File> searchFolders = List.of();

    /** The goal's own work. */
    abstract void run() throws MojoExecutionException, MojoFailureException;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        try {
            ProjectFolder folder = new ProjectFolder(checkout().root());
            folder.note(new ProjectFolder.Additions(
                    filesOf(libraries()),
                    searchFolders.stream().map(File::toPath).toList()));
            // The plugin's own class loader lacks the libraries that Maven has a copy of.
            folder.noteEaselsJars(filesOf(easelsArtifacts));
        } catch (IOException e) {
            throw new MojoExecutionException("The list of libraries could not be written: " + e.getMessage(), e);
        }
        run();
    }

    private static List<Path> filesOf(List<Artifact> artifacts) {
        return artifacts.stream().map(artifact -> artifact.getFile().toPath()).toList();
    }

    final Checkout checkout() {
        return Checkout.project(project.getBasedir().toPath());
    }

    /** The project's dependencies, apart from those that are there only because Easel's tools need them. */
    final List<Artifact> libraries() {
        return project.getArtifacts().stream()
                .filter(library -> library.getArtifactHandler().isAddedToClasspath())
                .filter(library -> !library.getGroupId().equals("easel"))
                .filter(library -> !OF_EASEL.contains(library.getGroupId() + ":" + library.getArtifactId()))
                .filter(library -> !Artifact.SCOPE_TEST.equals(library.getScope()))
                .filter(library -> !Artifact.SCOPE_RUNTIME.equals(library.getScope())
                        || library.getDependencyTrail().stream().skip(1).noneMatch(step -> step.startsWith("easel:")))
                .toList();
    }
}
