package easel.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.SortedMap;

/** What the samples' Maven module runs: it builds the course's shaders, and gathers their bindings in one folder. */
public final class CourseShaders {
    private CourseShaders() {}

    /** Takes the module's build folder. Exits with status 1 if any sample has a faulty shader. */
    public static void main(String[] args) throws IOException {
        Checkout checkout = Checkout.locate();
        Path target = Path.of(args[0]);
        SceneBuilder builder = new SceneBuilder(checkout, System.err::println);
        SortedMap<String, Path> generated = ProjectShaders.bindingsOfPackages(checkout, target.resolve("shaders"));
        boolean failed = false;
        for (SceneSource sample : new SceneFinder(checkout.samples()).course()) {
            try {
                Path work = target.resolve("shaders").resolve(sample.className());
                generated.putAll(FileTree.list(builder.shaders(sample, work).sources()));
            } catch (BuildException e) {
                System.err.println(e.getMessage());
                failed = true;
            }
        }
        if (failed) {
            System.exit(1);
        }
        ProjectShaders.mirror(generated, target.resolve("generated-sources/shaders"));
    }
}
