package easel.maven;

import com.google.common.io.Resources;
import easel.build.BuildException;
import easel.build.SceneBuilder;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.build.publish.RunnableJar;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;

/** Packs all the project's scenes into one jar, which {@code java -jar} starts on Linux, macOS and Windows. */
@Mojo(
        name = "jar",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
        threadSafe = true)
public final class JarMojo extends ProjectMojo {
    /** LWJGL's classifiers. Whoever starts the jar may have any of these computers. */
    private static final List<String> NATIVES = List.of(
            "natives-linux",
            "natives-linux-arm64",
            "natives-macos",
            "natives-macos-arm64",
            "natives-windows",
            "natives-windows-arm64");

    private final RepositorySystem repositories;
    private final MavenSession session;

    @Parameter(defaultValue = "${plugin.version}", readonly = true, required = true)
    String easelVersion = "";

    @Parameter(defaultValue = "${project.build.directory}/${project.artifactId}-app.jar", readonly = true)
    File jar = new File("");

    /** For Maven. */
    @Inject
    public JarMojo(RepositorySystem repositories, MavenSession session) {
        this.repositories = repositories;
        this.session = session;
    }

    @Override
    void run() throws MojoExecutionException, MojoFailureException {
        try {
            RunnableJar contents = new RunnableJar();
            List<SceneSource> scenes = new SceneFinder(checkout().samples()).all();
            if (scenes.isEmpty()) {
                getLog().warn("There is no scene below " + checkout().samples() + ", so " + jar + " was not written.");
                return;
            }
            SceneBuilder builder = new SceneBuilder(checkout(), getLog()::warn, getLog()::info);
            for (SceneSource scene : scenes) {
                contents.add(builder.build(scene));
            }
            for (Path library : desktopBackend()) {
                contents.addToClassPath(library);
            }
            for (Path library : nativesOfTheProject()) {
                contents.addToClassPath(library);
            }
            contents.write(jar.toPath(), Resources.asByteSource(Resources.getResource(JarMojo.class, "NOTICES.txt")));
            getLog().info("Start it with: java -jar " + jar);
        } catch (BuildException e) {
            throw new MojoFailureException(e.getMessage(), e);
        } catch (IOException | RepositoryException e) {
            throw new MojoExecutionException(jar + " could not be written: " + e.getMessage(), e);
        }
    }

    private List<Path> desktopBackend() throws RepositoryException {
        CollectRequest desktop = new CollectRequest(
                List.of(new Dependency(new DefaultArtifact("easel:easel-desktop:" + easelVersion), "runtime")),
                List.of(),
                project.getRemoteProjectRepositories());
        List<Path> jars = new ArrayList<>();
        for (ArtifactResult result : repositories
                .resolveDependencies(session.getRepositorySession(), new DependencyRequest(desktop, null))
                .getArtifactResults()) {
            Artifact library = result.getArtifact();
            jars.add(library.getFile().toPath());
            for (String classifier : otherNatives(library)) {
                jars.add(resolve(library, classifier));
            }
        }
        return jars;
    }

    /** Not every library has native code for every computer. */
    private List<Path> nativesOfTheProject() {
        List<Path> jars = new ArrayList<>();
        for (Artifact library : RepositoryUtils.toArtifacts(libraries())) {
            for (String classifier : otherNatives(library)) {
                try {
                    jars.add(resolve(library, classifier));
                } catch (ArtifactResolutionException missing) {
                    getLog().warn("The jar lacks the " + classifier + " of " + library.getArtifactId() + ": "
                            + missing.getMessage());
                }
            }
        }
        return jars;
    }

    private static List<String> otherNatives(Artifact library) {
        return NATIVES.contains(library.getClassifier())
                ? NATIVES.stream()
                        .filter(classifier -> !classifier.equals(library.getClassifier()))
                        .toList()
                : List.of();
    }

    private Path resolve(Artifact library, String classifier) throws ArtifactResolutionException {
        Artifact natives = new DefaultArtifact(
                library.getGroupId(), library.getArtifactId(), classifier, "jar", library.getVersion());
        return repositories
                .resolveArtifact(
                        session.getRepositorySession(),
                        new ArtifactRequest(natives, project.getRemoteProjectRepositories(), null))
                .getArtifact()
                .getFile()
                .toPath();
    }
}
