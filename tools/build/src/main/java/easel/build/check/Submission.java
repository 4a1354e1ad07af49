package easel.build.check;

import easel.build.SceneSource;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What gets a row in a check: a scene, or a place where one was expected.
 *
 * @param folder where it is as the user knows it, which may lead through a zip
 * @param name the scene's, or that of a file that was meant as one; empty for neither
 * @param outcome what is known before anything runs; {@link Outcome#FINE} for a scene
 * @param reason why there is no scene; empty if there is one
 */
record Submission(Path folder, String name, @Nullable SceneSource scene, Outcome outcome, String reason) {}
