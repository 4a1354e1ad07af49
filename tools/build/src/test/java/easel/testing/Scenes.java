package easel.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes scenes for tests to build. */
public final class Scenes {
    private Scenes() {}

    /**
     * Writes {@code Demo.java} into a folder, and returns the folder. The class's body starts on line 2, and may use
     * the library's main packages.
     */
    public static Path scene(Path folder, String body) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(
                folder.resolve("Demo.java"),
                "import easel.*; import easel.gl.*; import easel.input.*; public final class Demo implements Scene {\n"
                        + body + "\n}\n");
        return folder;
    }
}
