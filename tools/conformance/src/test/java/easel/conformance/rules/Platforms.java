package easel.conformance.rules;

import easel.assets.ShaderCatalog;
import easel.build.Checkout;
import easel.build.browser.Chromium;
import easel.build.browser.ProgramPage;
import easel.build.browser.Replies;
import easel.build.script.Flavor;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.SceneTraces;
import easel.driverless.Driverless;
import easel.gl.EaselException;
import easel.rules.Kit;
import easel.rules.Told;
import easel.shaders.SceneShaders;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import javax.imageio.ImageIO;

/** A desktop context and a page in Chromium, with the same few files. */
final class Platforms implements AutoCloseable {
    private final Map<String, Path> manifest = new TreeMap<>();
    private final ProgramPage page;

    Platforms(Chromium chromium, Path folder) throws IOException {
        this(chromium, folder, Flavor.DEVELOPMENT);
    }

    Platforms(Chromium chromium, Path folder, Flavor flavor) throws IOException {
        for (String name : Driverless.IMAGES.keySet()) {
            addImage(folder, name, Driverless.IMAGES.get(name));
        }
        byte[] start = Arrays.copyOf(Files.readAllBytes(folder.resolve("big.png")), 20);
        manifest.put("cut.png", Files.write(folder.resolve("cut.png"), start));
        Path shaders = Files.createDirectory(folder.resolve("shaders"));
        Files.writeString(shaders.resolve("flat.vert"), Kit.HEADER + Kit.COVER);
        Files.writeString(shaders.resolve("other.vert"), Kit.HEADER + Kit.PLACE);
        Files.writeString(shaders.resolve("flat.frag"), Kit.HEADER + Kit.GREEN);
        String sampling =
                Kit.shading("struct Maps { sampler2D glow; }; uniform Maps maps;", "texture(maps.glow, vec2(0))");
        Files.writeString(shaders.resolve("lowp.frag"), Kit.HEADER + "// vertex: flat.vert\n" + sampling);
        manifest.put(
                ShaderCatalog.FILE,
                SceneShaders.build(shaders, List.of(), "", folder.resolve("built"))
                        .catalog());
        List<Path> classPath = List.of(Checkout.codeOf(InBrowser.class), Checkout.codeOf(Kit.class));
        ScriptRecipe recipe = ScriptRecipe.program(InBrowser.class.getName(), classPath, flavor);
        page = ProgramPage.open(chromium, new ScriptCache().get(recipe), manifest);
    }

    Told onDesktop(Consumer<DesktopBackend> run) {
        List<String> hints = new ArrayList<>();
        try (GlContext context = GlContext.headless()) {
            run.accept(new DesktopBackend(context, manifest, hints::add));
            return new Told(null, hints);
        } catch (EaselException mistake) {
            return new Told(SceneTraces.report(mistake), hints);
        }
    }

    /** Runs one of the jobs of {@link InBrowser}. */
    Replies run(String job, int number) {
        return page.run(job, Integer.toString(number));
    }

    Told inBrowser(String job, int number) {
        Replies replies = run(job, number);
        return new Told(replies.texts().get("error"), replies.hints());
    }

    private void addImage(Path folder, String name, int size) throws IOException {
        ImageIO.write(
                new BufferedImage(size, size, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve(name).toFile());
        manifest.put(name, folder.resolve(name));
    }

    @Override
    public void close() {
        page.close();
    }
}
