package easel.bench.waits;

import easel.bench.measure.Programs;
import easel.build.Checkout;
import easel.build.SceneCopy;
import easel.build.SceneFinder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes scenes that no cache has seen. They are copies of the release's samples, so both versions run the same code. */
record NewScenes(Checkout release, Path folder) {
    /** A copy, in a new folder below {@code parent}. */
    Path copy(String sample, String parent) throws IOException {
        Path scene = Files.createTempDirectory(Files.createDirectories(folder.resolve(parent)), "scene");
        change(new SceneCopy(new SceneFinder(release.samples()).find(sample), "mine", false).writeInto(scene));
        return scene;
    }

    /** Makes a standalone project with a checkout's own command, which also installs that checkout for Maven. Gives its scene's file. */
    Path project(Checkout checkout, String sample) throws IOException, InterruptedException {
        Path project = Files.createTempDirectory(folder, "project").resolve("mine");
        Programs.seconds(Programs.easel(checkout, "new", project.toString(), "--from", sample, "--project"));
        return project.resolve("src/main/java/mine/Mine.java");
    }

    /** Gives a scene's class a constant that it has never had. */
    static void change(Path file) throws IOException {
        String code = Files.readString(file);
        int end = code.lastIndexOf('}');
        long now = System.nanoTime();
        Files.writeString(file, code.substring(0, end) + "static final long AT_%d = %dL; }".formatted(now, now));
    }
}
