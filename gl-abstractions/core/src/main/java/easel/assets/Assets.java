package easel.assets;

import easel.gl.Rule;
import easel.gl.Spelling;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files that were built with a scene. A name must match exactly, letter case included, as on a web server. */
public final class Assets {
    private final AssetSource source;
    private @Nullable ShaderCatalog shaders;

    public Assets(AssetSource source) {
        this.source = source;
    }

    /** A file's bytes. */
    public byte[] bytes(String name) {
        return source.bytes(require(name));
    }

    /** An image file, decoded. */
    public Image image(String name) {
        return source.image(require(name));
    }

    /** The scene's shader files, as the build validated them. */
    public ShaderCatalog shaders() {
        if (shaders == null) {
            shaders = source.names().contains(ShaderCatalog.FILE)
                    ? ShaderCatalog.read(source.bytes(ShaderCatalog.FILE))
                    : ShaderCatalog.empty();
        }
        return shaders;
    }

    private String require(String name) {
        if (!source.names().contains(name)) {
            List<String> files = new ArrayList<>(source.names());
            files.remove(ShaderCatalog.FILE);
            throw Rule.ASSET_MISSING.broken("there is no file \"" + name + "\". " + Spelling.suggest(name, files));
        }
        return name;
    }
}
