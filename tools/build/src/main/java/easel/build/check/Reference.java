package easel.build.check;

import easel.assets.Image;
import easel.build.BuildException;
import easel.desktop.Images;
import easel.desktop.WholeFile;
import easel.gl.EaselException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;

/** The picture that a scene should give. Its file need not exist. */
record Reference(Path file) {
    static final String NAME = "reference.png";

    private static final int MOST_MEGABYTES = 32;
    private static final int LONGEST_SIDE = 4096;

    static boolean isNamed(String name) {
        return name.equalsIgnoreCase(NAME);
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

    /** Puts a new picture in its place. Whoever made the old one, it is first copied to {@code keptAs}. */
    void renew(Path picture, Path keptAs) throws IOException {
        if (Files.exists(file) && !(Files.exists(keptAs) && Files.mismatch(file, keptAs) < 0)) {
            Files.createDirectories(keptAs.resolveSibling(""));
            Files.copy(file, keptAs);
        }
        WholeFile.write(file, Files.readAllBytes(picture));
    }
}
