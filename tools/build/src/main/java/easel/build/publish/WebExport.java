package easel.build.publish;

import com.google.common.io.ByteSource;
import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.FileList;
import easel.build.SceneFiles;
import easel.build.script.Flavor;
import easel.build.script.Portability;
import easel.build.script.Script;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import easel.common.Meanwhile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Consumer;

/**
 * Makes scenes' pages. It keeps nothing between calls but the caches on disk, so one process can
 * export any number of scenes, and pays only for those that have changed.
 */
public final class WebExport {
    /** The field's words whose capitals and hyphens a scene's name does not keep. */
    private static final List<String> SPELLINGS =
            List.of("GL", "GLSL", "GPU", "HDR", "MSAA", "PBR", "SSAO", "Blinn-Phong", "image-based", "post-processing");

    private WebExport() {}

    /**
     * The published page of a scene that has drawn its first frames here, unless this computer has no driver.
     *
     * @param patience how long those frames may take
     * @param notes hears of progress, of Java that differs in a browser, and why there is no poster
     * @throws BuildException if the scene cannot run in a browser, or fails or hangs here
     */
    public static Page page(BuiltScene scene, Duration patience, ScriptCache scripts, Consumer<String> notes)
            throws IOException {
        Script script = new Portability(scripts.cache()).compile(scene, Flavor.PUBLISHED, scripts, notes);
        Path poster = new Posters(scripts.cache()).ofWorking(scene, patience, notes);
        return new Page(title(scene), script, scene.manifest(), poster);
    }

    /** The same for a scene that is known to draw this picture, and so is not run. */
    public static Page page(BuiltScene scene, Path picture, ScriptCache scripts, Consumer<String> notes)
            throws IOException {
        Script script = new Portability(scripts.cache()).compile(scene, Flavor.PUBLISHED, scripts, notes);
        return new Page(title(scene), script, scene.manifest(), new Posters(scripts.cache()).from(picture));
    }

    /**
     * Writes a scene's page into a folder, as {@code easel web} does, and gives the report on it.
     *
     * @throws BuildException if the scene cannot run in a browser, or a file of the user's is in the way
     */
    public static List<String> publish(
            BuiltScene scene, Path folder, Form form, Duration patience, ScriptCache scripts, Consumer<String> notes)
            throws IOException {
        if (scene.loneShader().isEmpty()) {
            requireOutside(scene.folder(), folder);
        }
        Flavor flavor = form == Form.DEBUG ? Flavor.DEVELOPMENT : Flavor.PUBLISHED;
        Page page;
        try (Meanwhile<Optional<Path>> poster = new Meanwhile<>(
                "poster", () -> Optional.ofNullable(new Posters(scripts.cache()).of(scene, patience, notes)))) {
            Script script = new Portability(scripts.cache()).compile(scene, flavor, scripts, notes);
            page = new Page(title(scene), script, scene.manifest(), poster.get().orElse(null));
        }
        SortedMap<String, ByteSource> files = form == Form.SINGLE_FILE ? page.asSingleFile() : page.asFolder();
        if (form == Form.DEBUG) {
            files.putAll(Page.developmentFiles(scene, page.script()));
        }
        new OutputFolder(folder).replaceWith(files);
        List<String> report = new ArrayList<>(SizeReport.of(page, files));
        report.addAll(published(scene, form));
        report.add("To embed it, paste this into your page, with src changed to where you upload it:");
        report.add("  " + page.iframe(Page.INDEX));
        return report;
    }

    /** What anyone can now read of the user's files, and how many were left out. */
    private static List<String> published(BuiltScene scene, Form form) {
        SceneFiles files = scene.files();
        SortedMap<String, Path> used = files.used();
        used.values().removeIf(file -> form != Form.DEBUG && files.java().contains(file));
        List<String> lines = new ArrayList<>();
        lines.add((scene.loneShader().isPresent() ? "Published: " : "Published, with the compiled Java: ")
                + FileList.count(used.size()));
        lines.addAll(FileList.of(used.keySet()));
        if (scene.loneShader().isEmpty()) {
            lines.add("Left out: " + FileList.count(files.leftOut().size()) + " that the scene does not name.");
        }
        return lines;
    }

    /** Throws a {@link BuildException} if an output folder is in a scene's own. */
    public static void requireOutside(Path sceneFolder, Path output) throws IOException {
        if (output.toFile().getCanonicalFile().toPath().startsWith(sceneFolder.toRealPath())) {
            throw new BuildException(output + " is in the scene's own folder, so the page would become part of the"
                    + " scene's assets.\nTry: choose a folder outside it with -o.");
        }
    }

    /** Writes a page that is only to be looked at here, and so gets no poster and no hints. */
    public static void write(BuiltScene scene, Path folder, ScriptCache scripts) throws IOException {
        Script script = scripts.get(ScriptRecipe.page(scene, Flavor.PUBLISHED));
        new OutputFolder(folder).replaceWith(Page.files(title(scene), script, scene.manifest()));
    }

    /** What a scene's page is called. */
    public static String title(BuiltScene scene) {
        String words = scene.name().replace('-', ' ');
        for (String spelling : SPELLINGS) {
            words = words.replaceAll("(?iU)\\b" + spelling.replace('-', ' ') + "\\b", spelling);
        }
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    /** What {@link #publish} can write. */
    public enum Form {
        /** A folder, for a web server. */
        FOLDER,
        /** One HTML file, which needs no server. */
        SINGLE_FILE,
        /** A folder with the development script, its debugging tools and the scene's Java. */
        DEBUG
    }
}
