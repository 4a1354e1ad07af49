package easel.build.check;

import easel.assets.Image;
import easel.build.BuildException;
import easel.common.Fingerprint;
import easel.common.WholeFile;
import easel.desktop.Images;
import easel.gl.EaselException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;

/** The picture that a scene should give. Its file need not exist. */
record Reference(Path file) {
    static final String NAME = "reference.png";

    private static final String OLD = "reference-old-";
    private static final int MOST_MEGABYTES = 32;
    private static final int LONGEST_SIDE = 4096;

    static boolean isNamed(String name) {
        return name.equalsIgnoreCase(NAME);
    }

    /** Whether a name is that of a reference, the present one or an old one, and so no part of the scene. */
    static boolean isAny(String name) {
        return isNamed(name) || name.startsWith(OLD);
    }

    /** The one among a scene's files, in any letter case, or else where it would go. */
    static Reference in(Path folder, Collection<String> names) {
        return new Reference(folder.resolve(
                names.stream().filter(Reference::isNamed).max(String::compareTo).orElse(NAME)));
    }

    /** @throws BuildException if it is not a picture that a scene's can be compared with */
    Image read() throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file) || Files.size(file) >> 20 >= MOST_MEGABYTES) {
            throw new BuildException(file + " is not a readable file of less than " + MOST_MEGABYTES + " MB.");
        }
        Image picture;
        try {
            picture = Images.decode(file.toString(), Files.readAllBytes(file), LONGEST_SIDE);
        } catch (EaselException refusal) {
            throw new BuildException(refusal.what(), refusal);
        }
        if (picture.width() != Job.WIDTH || picture.height() != Job.HEIGHT) {
            throw new BuildException(file + " is " + picture.width() + "x" + picture.height()
                    + " pixels, and scenes are checked at " + Job.WIDTH + "x" + Job.HEIGHT + ".");
        }
        return picture;
    }

    /**
     * Where to keep this picture when it is replaced. The report's folder is often deleted, so it takes only one that
     * Easel wrote. Any other may be someone's work, and stays beside the scene.
     */
    Path placeToKeep(Path report, String sceneId) throws IOException {
        String contents = Fingerprint.of(file);
        boolean easels = Files.isRegularFile(file)
                && Files.size(file) >> 20 < MOST_MEGABYTES
                && Images.isWrittenByEasel(Files.readAllBytes(file));
        return easels
                ? report.resolve("replaced").resolve(sceneId + "-" + contents + ".png")
                : file.resolveSibling(OLD + Fingerprint.of(contents).substring(0, 8) + ".png");
    }

    /** Puts a new picture in its place. The old one is first copied to {@code keptAs}. */
    void update(Path picture, Path keptAs) throws IOException {
        if (Files.exists(file) && !(Files.exists(keptAs) && Files.mismatch(file, keptAs) < 0)) {
            Files.createDirectories(keptAs.resolveSibling(""));
            WholeFile.create(keptAs, Files.readAllBytes(file));
        }
        WholeFile.save(file, Files.readAllBytes(picture));
    }
}
