package easel.build.web;

import com.google.common.io.ByteSource;
import easel.build.BuildException;
import easel.build.BuiltScene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.SortedMap;

/** Writes a scene's page into a folder, and serves it. */
public final class WebExport {
    private WebExport() {}

    /**
     * Writes {@code index.html}, the published script and the scene's assets.
     *
     * @return the script, for its size
     * @throws BuildException if the scene cannot run in a browser, or a file of the user's is in the way
     */
    public static Script write(BuiltScene scene, Path folder, ScriptCache scripts) throws IOException {
        return write(scene, folder, scripts, Flavor.PUBLISHED);
    }

    /** The same, with either script. The development one brings the debugging tools and the scene's Java. */
    public static Script write(BuiltScene scene, Path folder, ScriptCache scripts, Flavor flavor) throws IOException {
        if (folder.toFile()
                .getCanonicalFile()
                .toPath()
                .startsWith(scene.folder().toRealPath())) {
            throw new BuildException(folder + " is in the scene's own folder, so the page would become part of the"
                    + " scene's assets.\nTry: choose a folder outside it with -o.");
        }
        Script script = scripts.get(ScriptRecipe.page(scene, flavor));
        SortedMap<String, ByteSource> files = Page.files(title(scene), script, scene.manifest());
        if (flavor == Flavor.DEVELOPMENT) {
            files.putAll(Page.developmentFiles(scene, script));
        }
        new OutputFolder(folder).replaceWith(files);
        return script;
    }

    /**
     * Serves a folder that {@link #write} wrote, with the development script in place of the published one. The folder
     * itself does not change, and so stays fit to publish.
     */
    public static FolderServer serve(BuiltScene scene, Path folder, int preferredPort, ScriptCache scripts)
            throws IOException {
        Script script = scripts.get(ScriptRecipe.page(scene, Flavor.DEVELOPMENT));
        return FolderServer.start(folder, preferredPort, Page.developmentFiles(scene, script));
    }

    private static String title(BuiltScene scene) {
        return scene.name().substring(0, 1).toUpperCase(Locale.ROOT)
                + scene.name().substring(1).replace('-', ' ');
    }
}
