package easel.assets;

import easel.gl.Rule;
import easel.gl.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files that a scene names. A name must match exactly, letter case included, as on a web server. */
public final class Assets {
    private AssetSource source;
    private @Nullable ShaderCatalog shaders;

    /** @hidden */
    public Assets(AssetSource source) {
        this.source = source;
    }

    /** A file's bytes. */
    public byte[] bytes(String name) {
        return source.bytes(require(name));
    }

    /** The name of every file that the scene names. A string such as {@code "frames/"} or {@code "*.png"} names many. */
    public Collection<String> names() {
        return source.names();
    }

    /** A text file, in UTF-8 unless a byte-order mark says UTF-16. What cannot be decoded becomes U+FFFD. */
    public String text(String name) {
        return source.text(require(name), encodingOf(bytes(name)));
    }

    /**
     * The name of the encoding that {@link #text} reads these bytes in.
     *
     * @hidden
     */
    public static String encodingOf(byte[] text) {
        int mark = text.length < 2 ? 0 : (text[0] & 0xFF) << 8 | (text[1] & 0xFF);
        return mark == 0xFFFE ? "UTF-16LE" : mark == 0xFEFF ? "UTF-16BE" : "UTF-8";
    }

    /** An image file, decoded, and turned upright if its EXIF data says so. */
    public Image image(String name) {
        byte[] file = requireImage(name);
        return ImageTrailer.apply(source.image(name), file);
    }

    /** Several image files. On desktop they are decoded side by side, as a page has done before its scene starts. */
    public Image[] images(String... names) {
        byte[][] files = new byte[names.length][];
        for (int i = 0; i < names.length; i++) {
            files[i] = requireImage(names[i]);
        }
        Image[] images = source.images(names);
        for (int i = 0; i < names.length; i++) {
            images[i] = ImageTrailer.apply(images[i], files[i]);
        }
        return images;
    }

    /** Whether a file holds floats, as Radiance and OpenEXR files do, for {@link #hdrImage}. */
    public boolean isHdrImage(String name) {
        return Compiled.HDR_IMAGE.matches(bytes(name));
    }

    /** An {@code .hdr} or {@code .exr} file, decoded. */
    public HdrImage hdrImage(String name) {
        return HdrImage.read(name, bytes(name));
    }

    /**
     * The scene's shader files, as the build validated them.
     *
     * @hidden
     */
    public ShaderCatalog shaders() {
        if (shaders == null) {
            byte[] file = source.names().contains(ShaderCatalog.FILE) ? source.bytes(ShaderCatalog.FILE) : new byte[0];
            shaders = new ShaderCatalog(file, this);
        }
        return shaders;
    }

    /**
     * Where the files come from, for tools.
     *
     * @hidden
     */
    public AssetSource source() {
        return source;
    }

    /**
     * For live reload: later loads read a newer build's files.
     *
     * @hidden
     */
    public void readFrom(AssetSource newSource, ShaderCatalog newShaders) {
        source = newSource;
        shaders = newShaders;
    }

    static String noSuch(String kind, String name, Collection<String> known) {
        return "there is no " + kind + " \"" + name + "\". " + Spelling.suggest(name, known);
    }

    private byte[] requireImage(String name) {
        byte[] file = bytes(name);
        Compiled.rejectFault(name, file);
        if (Compiled.MODEL.matches(file)) {
            throw Rule.ASSET_UNREADABLE.broken("\"" + name + "\" is a model, not an image. Use Model.load.");
        }
        if (Compiled.HDR_IMAGE.matches(file)) {
            throw Rule.ASSET_UNREADABLE.broken("\"" + name
                    + "\" is an HDR image, where one of 8 bits a channel is needed. Use hdrImage or Texture.load.");
        }
        return file;
    }

    private String require(String name) {
        if (!source.names().contains(name)) {
            List<String> files = new ArrayList<>(source.names());
            files.removeIf(file -> file.equals(ShaderCatalog.FILE) || file.contains(Compiled.MODEL_IMAGE));
            throw Rule.ASSET_MISSING.broken(source.whyMissing("file", name, files));
        }
        return name;
    }
}
