package easel.bench;

import com.sun.management.ThreadMXBean;
import easel.Gpu;
import easel.assets.compiler.AssetCompiler;
import easel.assets.compiler.AssetKind;
import easel.bench.measure.Benchmark;
import easel.bench.measure.Result;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.mesh.MeshData;
import easel.model.Model;
import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.apache.commons.io.file.PathUtils;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;

/**
 * Loading models on desktop. Easel's time for a model is the cache's check, the reading and the upload;
 * Assimp's is its import alone, with the steps that give a like mesh. Each is the best of a few runs, in CPU time.
 */
final class AssetLoading implements Benchmark {
    private static final int RUNS = 3;
    private static final int STEPS = Assimp.aiProcess_Triangulate
            | Assimp.aiProcess_GenSmoothNormals
            | Assimp.aiProcess_CalcTangentSpace
            | Assimp.aiProcess_JoinIdenticalVertices
            | Assimp.aiProcess_ImproveCacheLocality;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Override
    public List<Result> run(String name) throws IOException {
        Path folder = Files.createTempDirectory("easel-assets");
        try (AssetCompiler compiler = new AssetCompiler(folder, progress -> {});
                GlContext context = GlContext.headless()) {
            List<Result> results = new ArrayList<>();
            Map<String, Path> files = writeFiles(folder);
            DesktopBackend backend = new DesktopBackend(context, compiler.manifest(files, List.of()), hint -> {});
            backend.render(
                    gpu -> {
                        results.addAll(measure(name, gpu, compiler, folder));
                        return frame -> {};
                    },
                    1,
                    1,
                    1);
            return results;
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private List<Result> measure(String row, Gpu gpu, AssetCompiler compiler, Path folder) {
        List<Result> results = new ArrayList<>();
        double large = cachedLoad(gpu, compiler, folder.resolve("large.obj"));
        for (String name : List.of("small.obj", "small.glb")) {
            Path file = folder.resolve(name);
            double assimp = best(threads::getCurrentThreadCpuTime, () -> Assimp.aiReleaseImport(imported(file, STEPS)));
            double easel = cachedLoad(gpu, compiler, file);
            results.add(Result.of(row + "-" + name.substring(name.indexOf('.') + 1), assimp / easel, "x Assimp's speed")
                    .atLeast(5)
                    .detailed(Result.milliseconds(easel) + " for 100,000 triangles"));
        }
        double small = cachedLoad(gpu, compiler, folder.resolve("small.obj"));
        results.add(Result.of(row + "-tenfold", large / small, "x the time").atMost(12));

        // All that is allocated, garbage included, so the heap's peak can only be lower.
        long before = threads.getCurrentThreadAllocatedBytes();
        try (Model model = Model.load(gpu, "large.obj")) {
            double allocated = threads.getCurrentThreadAllocatedBytes() - before;
            results.add(Result.of(row + "-heap", allocated / bytes(model), "x the buffers")
                    .atMost(3));
        }

        return results;
    }

    private double cachedLoad(Gpu gpu, AssetCompiler compiler, Path file) {
        return best(threads::getCurrentThreadCpuTime, () -> {
            compiler.compile(AssetKind.MODEL, file, List.of());
            Model.load(gpu, file.toFile().getName()).close();
        });
    }

    private static double bytes(Model model) {
        double words = 0;
        for (MeshData mesh : model.data().meshes()) {
            words += mesh.positions().length + mesh.normals().length + mesh.uvs().length;
            words += mesh.tangents().length + mesh.indices().length;
        }
        return 4 * words;
    }

    private static double best(LongSupplier nanoseconds, Runnable job) {
        long best = Long.MAX_VALUE;
        for (int run = 0; run < RUNS; run++) {
            long start = nanoseconds.getAsLong();
            job.run();
            best = Math.min(best, nanoseconds.getAsLong() - start);
        }
        return best / 1e9;
    }

    private static Map<String, Path> writeFiles(Path folder) throws IOException {
        Map<String, Path> files = new HashMap<>();
        Path small = hills(folder.resolve("small.obj"), 225);
        files.put("small.obj", small);
        files.put("large.obj", hills(folder.resolve("large.obj"), 708));
        files.put("small.glb", folder.resolve("small.glb"));
        AIScene scene = imported(small, STEPS & ~Assimp.aiProcess_CalcTangentSpace);
        Assimp.aiExportScene(scene, "glb2", folder.resolve("small.glb").toString(), 0);
        Assimp.aiReleaseImport(scene);
        return files;
    }

    /** A textured grid of some vertices a side, with no normals. */
    private static Path hills(Path file, int side) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int i = 0; i < side * side; i++) {
                int x = i % side;
                int z = i / side;
                out.write("v " + x + " " + (float) (9 * Math.sin(x / 20.0) * Math.cos(z / 20.0)) + " " + z + "\n");
                out.write("vt " + (float) x / side + " " + (float) z / side + "\n");
                if (x > 0 && z > 0) {
                    out.write("f");
                    for (int corner : new int[] {i, i + 1, i + 1 - side, i - side}) {
                        out.write(" " + corner + "/" + corner);
                    }
                    out.write("\n");
                }
            }
        }
        return file;
    }

    private static AIScene imported(Path file, int steps) {
        return Objects.requireNonNull(Assimp.aiImportFile(file.toString(), steps), Assimp::aiGetErrorString);
    }
}
