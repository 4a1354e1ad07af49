package easel.build.script;

import easel.Tweak;
import easel.assets.PropertyCode;
import easel.assets.ShaderCatalog;
import easel.build.BuiltScene;
import easel.camera.Camera;
import easel.tweak.Inspector;
import easel.web.teavm.Omission;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Finds out how much of the inspector a scene's published page can do without. */
final class TweakUse {
    // How a class file names the annotation, and any of the cameras.
    private static final String TWEAK = Tweak.class.descriptorString();
    private static final String CAMERA = Camera.class.getPackageName().replace('.', '/') + "/";

    private TweakUse() {}

    static Set<Omission> omissions(BuiltScene scene) {
        try {
            Path catalog = scene.manifest().get(ShaderCatalog.FILE);
            List<PropertyCode> properties = catalog == null
                    ? List.of()
                    : ShaderCatalog.read(Files.readAllBytes(catalog)).allProperties();
            if (properties.isEmpty() && !scene.mentions(TWEAK)) {
                return scene.mentions(CAMERA)
                        ? EnumSet.range(Omission.DEFAULT_TEXTURES, Omission.PANEL)
                        : EnumSet.range(Omission.DEFAULT_TEXTURES, Omission.INSPECTOR);
            }
            Set<Omission> omissions = EnumSet.noneOf(Omission.class);
            if (properties.isEmpty()) {
                omissions.add(Omission.PROPERTIES);
            }
            if (properties.stream().noneMatch(property -> property.type().isSampler())) {
                omissions.add(Omission.DEFAULT_TEXTURES);
            }
            if (scene.manifest().keySet().stream().noneMatch(Inspector::isFile)) {
                omissions.add(Omission.SAVED_VALUES);
            }
            return omissions;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
