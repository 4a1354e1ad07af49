package easel.reload;

import easel.Gpu;
import easel.assets.AssetSource;
import easel.assets.Assets;
import easel.assets.ShaderCatalog;
import easel.gl.Gl;
import easel.gl.checked.GlTools;
import easel.gl.checked.Lifecycle;
import java.util.Collection;

/** What one scene has made from files, and so what it takes to bring that scene up to date. */
final class Loads {
    private final Gl gl;
    private final Assets assets;
    private final WatchedFiles files;
    private final LoadedTextures textures;
    private final LoadedShaders shaders;
    private boolean drewInSetup;

    Loads(Gpu gpu) {
        gl = gpu.gl();
        assets = gpu.assets();
        files = new WatchedFiles(assets.source());
        assets.readFrom(files, assets.shaders());
        textures = new LoadedTextures(gl, files);
        gpu.loadTexturesThrough(textures);
        shaders = new LoadedShaders(gl);
    }

    void setupEnded() {
        // What a constructor draws, such as a sky's irradiance, may depend on any texture.
        drewInSetup = GlTools.of(gl).mirror().draws > 0;
        shaders.setupEnded();
    }

    /** Makes all the new objects first, and only then puts them in, so that a failure changes nothing. */
    boolean swap(AssetSource newFiles, Collection<String> changed) {
        textures.forgetClosed();
        if (files.sceneReadAnyOf(changed) || (drewInSetup && textures.comeFromAnyOf(changed))) {
            return false;
        }
        AssetSource oldFiles = files.source;
        ShaderCatalog oldCatalog = assets.shaders();
        ShaderCatalog catalog = changed.contains(ShaderCatalog.FILE) ? new Assets(newFiles).shaders() : oldCatalog;
        Swap swap = new Swap(gl);
        boolean ready = false;
        try {
            files.source = newFiles;
            ready = shaders.prepare(oldCatalog, catalog, swap) && textures.prepare(changed, swap);
            if (ready) {
                swap.commit();
                assets.readFrom(files, catalog);
            }
            return ready;
        } finally {
            files.source = ready ? newFiles : oldFiles;
            swap.end();
        }
    }

    /** Frees what a failed constructor made, unless its backend has. */
    void free() {
        if (GlTools.of(gl).mirror().objects.openCount() > 0) {
            Lifecycle.of(gl).close();
        }
    }
}
