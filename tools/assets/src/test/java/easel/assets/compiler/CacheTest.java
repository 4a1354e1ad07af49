package easel.assets.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CacheTest extends Workbench {
    private record Run(CompiledFile result, int processes) {}

    @Test
    void anUnchangedModelStartsNoProcessEvenAfterMovingOrRepainting() throws IOException {
        write("model/paint.png", png(0xFF000000));
        Path model = quad("map_Kd paint.png");
        assertThat(build(model).processes).isEqualTo(1);

        write("model/paint.png", png(ORANGE));
        Run again = build(Files.move(model.getParent(), folder.resolve("moved")).resolve("quad.obj"));

        assertThat(again.processes).isZero();
        assertThat(firstPixel(again.result.textures().get(0).image())).isEqualTo(ORANGE);
    }

    @Test
    void aChangeToAReferencedFileShowsEvenWithTheSameSizeAndTime() throws IOException {
        Path model = write("model/quad.obj", "mtllib quad.mtl\n" + QUAD);
        assertThat(compile(model).notes()).hasSize(1);

        quad("Kd 0.25 0 0");
        assertThat(red(compile(model))).isEqualTo(0.25f);

        FileTime time = Files.getLastModifiedTime(folder.resolve("model/quad.mtl"));
        quad("Kd 0.75 0 0");
        Files.setLastModifiedTime(folder.resolve("model/quad.mtl"), time);
        assertThat(red(compile(model))).isEqualTo(0.75f);
    }

    @Test
    void aDamagedEntryIsRebuilt() throws IOException {
        Path model = quad("Kd 0.25 0 0");
        Path compiled = compile(model).file();

        Files.write(compiled, Arrays.copyOf(Files.readAllBytes(compiled), 20));
        assertThat(red(compile(model))).isEqualTo(0.25f);

        Files.writeString(compiled.resolveSibling("report"), "@easel READ");
        assertThat(red(compile(model))).isEqualTo(0.25f);
    }

    @Test
    void buildsMayShareACache() throws IOException {
        write("model/paint.png", png(ORANGE));
        Path model = quad("Kd 0.25 0 0\nmap_Kd paint.png");
        List<CompletableFuture<Run>> builds = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            builds.add(CompletableFuture.supplyAsync(() -> build(model), task -> new Thread(task).start()));
        }

        for (CompletableFuture<Run> build : builds) {
            assertThat(red(build.join().result)).isEqualTo(0.25f);
            assertThat(firstPixel(build.join().result.textures().get(0).image()))
                    .isEqualTo(ORANGE);
        }
        assertThat(build(model).processes).isZero();
        assertThat(workFolders()).isEmpty();
    }

    @Test
    void oldEntriesAreRemovedButNothingThatIsNotTheCaches() throws IOException {
        Path old = build(write("old.png", png(1))).result.file().getParent();
        Path foreign = write("cache/assets/notes/mine.txt", "mine").getParent();
        FileTime longAgo = FileTime.from(Instant.now().minus(Duration.ofDays(100)));
        Files.setLastModifiedTime(old, longAgo);
        Files.setLastModifiedTime(foreign, longAgo);

        build(write("new.png", png(2)));

        assertThat(old).doesNotExist();
        assertThat(foreign.resolve("mine.txt")).exists();
    }

    @Test
    void aCrashIsAnErrorThatIsRememberedUntilTheFileIsSavedAgain() throws IOException {
        // Assimp's parser recurses once for each level, until its stack overflows.
        Path model = write("deep.x", "xof 0303txt 0032\n" + "Frame a {\n".repeat(200_000));

        assertThat(build(model).result.error()).contains("crashed the importer");
        assertThat(build(model).processes).isZero();
        Files.setLastModifiedTime(model, FileTime.fromMillis(1_000_000));
        assertThat(build(model).processes).isEqualTo(1);
    }

    @Test
    void aHangIsAnErrorAndTheNextFileIsFine() throws IOException {
        try (var impatient = new AssetCompiler(folder.resolve("cache"), message -> {}, Duration.ofMillis(1500))) {
            assertThat(impatient
                            .compile(AssetKind.MODEL, endlessModel(), List.of())
                            .error())
                    .contains("hung the importer");
            assertThat(impatient
                            .compile(AssetKind.IMAGE, write("next.ppm", "P6 1 1 255 abc"), List.of())
                            .error())
                    .isNull();
        }
    }

    @Test
    void aLongImportShowsProgressAndLeavesNothingWhenInterrupted() throws Exception {
        Path model = endlessModel();
        List<String> progress = new ArrayList<>();
        long processesBefore = ProcessHandle.current().children().count();
        var interrupted = new AssetCompiler(folder.resolve("cache"), message -> {
            progress.add(message);
            Thread.currentThread().interrupt();
        });

        assertThatThrownBy(() -> interrupted.compile(AssetKind.MODEL, model, List.of()))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(progress).singleElement().asString().startsWith("Importing endless.dae");
        assertThat(folder.resolve("cache/assets")).isEmptyDirectory();
        assertThat(ProcessHandle.current().children().count()).isEqualTo(processesBefore);
    }

    /** Each node holds two of the next, which makes 2^40 in all. */
    private Path endlessModel() throws IOException {
        StringBuilder nodes = new StringBuilder();
        for (int i = 0; i < 40; i++) {
            nodes.append("<node id='n" + i + "'>" + ("<instance_node url='#n" + (i + 1) + "'/>").repeat(2) + "</node>");
        }
        return write(
                "endless.dae",
                "<COLLADA version='1.4.1'><library_nodes>" + nodes + "<node id='n40'/></library_nodes>"
                        + "<library_visual_scenes><visual_scene id='s'><node id='top'><instance_node url='#n0'/></node>"
                        + "</visual_scene></library_visual_scenes><scene><instance_visual_scene url='#s'/></scene></COLLADA>");
    }

    /** As a new run of the easel command would. */
    private Run build(Path file) {
        try (var fresh = new AssetCompiler(folder.resolve("cache"), message -> {})) {
            return new Run(fresh.compile(AssetKind.of(file.toString()), file, List.of()), fresh.processesStarted());
        }
    }

    private List<Path> workFolders() throws IOException {
        try (Stream<Path> entries = Files.list(folder.resolve("cache/assets"))) {
            return entries.filter(entry -> entry.getFileName().toString().startsWith("."))
                    .toList();
        }
    }

    private static float red(CompiledFile model) throws IOException {
        return read(model).materials().get(0).baseColor().x();
    }
}
