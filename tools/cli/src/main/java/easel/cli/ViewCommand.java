package easel.cli;

import easel.assets.compiler.AssetCompiler;
import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.build.publish.WebExport;
import easel.build.script.ScriptCache;
import easel.cli.viewer.Viewer;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code easel view}. */
@Command(
        name = "view",
        description =
                "Shows a model, an image or an HDR environment. Drag to turn, scroll to zoom, space for the next clip.")
final class ViewCommand implements Callable<Integer> {
    private static final String VIEWER = "tools/cli/src/main/java/easel/cli/viewer/Viewer.java";

    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "A model or an image.")
    Path file = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.png",
            description = "Saves a picture instead. Only one that Easel wrote is replaced.")
    @Nullable
    Path output;

    @Option(names = "--backend", paramLabel = "desktop|browser", description = "With no -o, browser serves a page.")
    BackendChoice backend = BackendChoice.DESKTOP;

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels (default: 640x360, or 960x540 in a window).")
    @Nullable
    Size size;

    @Option(
            names = "--frames",
            paramLabel = "N",
            converter = FrameCount.class,
            description = "How many frames of 1/60 s to play before the picture, or before the window closes.")
    @Nullable
    Integer frames;

    @Override
    public Integer call() throws IOException, InterruptedException {
        PngOutput png = output == null ? null : new PngOutput(output);
        BuiltScene scene = build();
        if (png != null) {
            Size picture = size == null ? FixedFrames.USUAL_SIZE : size;
            int count = frames == null ? FixedFrames.USUAL_FRAMES : frames;
            png.write(
                    backend.render(scene, picture, count, command.commandLine().getErr()));
            command.commandLine().getOut().println(output);
        } else if (backend == BackendChoice.BROWSER) {
            serve(scene);
        } else {
            SampleArgument.Building built = new SampleArgument.Building(CompletableFuture.completedFuture(scene));
            RunCommand.show(
                    built, size == null ? RunCommand.USUAL_SIZE : size, frames, false, false, command.commandLine());
        }
        return Easel.FINE;
    }

    /** The viewer scene, with the file added to its manifest. */
    private BuiltScene build() throws IOException {
        Checkout checkout = Checkout.locate();
        PrintWriter err = command.commandLine().getErr();
        SortedMap<String, Path> manifest = new TreeMap<>();
        try (AssetCompiler compiler = new AssetCompiler(checkout.cache(), err::println)) {
            AssetFile asset = AssetFile.compile(file, compiler);
            if (asset.compiled().error() != null) {
                throw new BuildException(file + " " + asset.compiled().error());
            }
            compiler.warn(String.valueOf(file.getFileName()), asset.compiled());
            asset.compiled().addTo(manifest, Viewer.SUBJECT);
        }
        BuiltScene viewer = new SceneBuilder(checkout, err::println)
                .build(checkout.root().resolve(VIEWER).toString());
        manifest.putAll(viewer.manifest());
        return new BuiltScene(
                viewer.name(), viewer.className(), viewer.folder(), viewer.classes(), manifest, viewer.files());
    }

    private void serve(BuiltScene scene) throws IOException, InterruptedException {
        Path folder = Checkout.locate().cache().resolve("viewer-page");
        ScriptCache scripts = WebCommand.scripts(command.commandLine().getErr());
        WebExport.write(scene, folder, scripts);
        WebCommand.serve(scene, folder, WebCommand.USUAL_PORT, scripts, command.commandLine());
    }
}
