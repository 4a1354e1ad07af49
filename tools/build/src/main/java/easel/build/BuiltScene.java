package easel.build;

import java.nio.file.Path;
import java.util.SortedMap;

/**
 * A scene that is ready to run on either backend.
 *
 * @param name the scene's class in kebab case, such as {@code hello-triangle}
 * @param className the scene's class, with its package
 * @param folder the folder that holds its sources
 * @param classes the folder of its compiled classes, generated bindings included
 * @param manifest each asset's name and the file that is ready to ship, the shader catalog included
 */
public record BuiltScene(String name, String className, Path folder, Path classes, SortedMap<String, Path> manifest) {}
