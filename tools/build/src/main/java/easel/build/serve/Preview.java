package easel.build.serve;

import com.google.common.io.ByteSource;
import easel.build.BuiltScene;
import easel.build.publish.Page;
import easel.build.publish.WebExport;
import easel.build.script.Flavor;
import easel.build.script.Script;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Serves a scene's page as it was built, without following saves. */
public final class Preview {
    private Preview() {}

    /**
     * Serves a folder that {@link WebExport#publish} wrote, with the development script in place of the published one. The folder
     * itself does not change, and so stays fit to publish.
     */
    public static FolderServer serve(BuiltScene scene, Path folder, int preferredPort, ScriptCache scripts)
            throws IOException {
        Script script = scripts.get(ScriptRecipe.page(scene, Flavor.DEVELOPMENT));
        Map<String, ByteSource> standIns = Page.developmentFiles(scene, script);
        if (!Files.exists(folder.resolve(Script.FILE))) { // A single file has no script to stand in for.
            standIns.putAll(Page.files(WebExport.title(scene), script, scene.manifest()));
        }
        return FolderServer.start(folder, preferredPort, standIns);
    }
}
