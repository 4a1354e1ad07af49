package easel.build.check;

import com.google.common.io.MoreFiles;
import easel.build.BuildException;
import easel.build.Checkout;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.build.SceneSurvey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what a check is to run, and sees to it that every student gets a row, even one with nothing to run. */
final class Submissions {
    final Zips zips;
    /** The class's folders, each of whose entries is a student's. */
    private final Set<Path> classes = new HashSet<>();

    private final Set<Submission> found = new LinkedHashSet<>();
    private final List<Path> unread = new ArrayList<>();
    private final Path samples;
    private final Path sharedAssets;
    private final Path output;
    private final boolean several;

    /**
     * Looks at what the user named.
     *
     * @param names samples, files, zips, and folders to look below
     * @param output the report's folder, which is no student's
     * @throws BuildException if one of them is not there, or if the only one leads to nothing
     */
    Submissions(Checkout checkout, List<String> names, Path output) throws IOException {
        zips = new Zips(checkout.unpackedZips());
        samples = real(checkout.samples());
        sharedAssets = real(checkout.sharedAssets());
        this.output = real(output);
        several = names.size() > 1;
        List<Path> named = new ArrayList<>();
        for (String name : names) {
            Path path = SceneFinder.asPath(name);
            if (!name.isEmpty() && Files.exists(path) && addPlace(path.toRealPath())) {
                named.add(path.toRealPath());
            } else if (name.indexOf('\uFFFD') >= 0) {
                // Java has lost the name's bytes before it gets here.
                addNothing(path.toAbsolutePath().normalize(), SceneSurvey.badName(path));
            } else {
                addScene(new SceneFinder(samples).find(name));
            }
        }
        addThoseWithout(named);
    }

    Collection<Submission> all() {
        return found;
    }

    /** The files that lie directly in a class's folder, and are neither Java nor zips. */
    List<Path> unread() {
        return unread;
    }

    /** The folder that the report names all others from. */
    Path root() {
        List<Path> folders = found.stream().map(Submission::folder).toList();
        if (folders.stream().allMatch(folder -> folder.startsWith(samples))) {
            return samples;
        }
        if (!several && classes.size() == 1) {
            return classes.iterator().next();
        }
        // The lowest one that leaves each scene its folder, and the one above.
        Path common = folders.get(0);
        while (!isWellAbove(common, folders) && common.getParent() != null) {
            common = common.getParent();
        }
        return common;
    }

    /** The folder that holds the work of several students, if there is one. */
    List<Path> classFolders() {
        Path root = root();
        Set<Path> owners = new HashSet<>();
        found.stream().filter(one -> one.scene() != null).forEach(one -> owners.add(ownerOf(one.folder(), root)));
        return owners.size() > 1 ? List.of(root) : List.of();
    }

    private static boolean isWellAbove(Path root, List<Path> folders) {
        return folders.stream().allMatch(folder -> folder.startsWith(root) && !folder.equals(root))
                && folders.stream().anyMatch(folder -> folder.getNameCount() - root.getNameCount() >= 2);
    }

    /** The student's folder that another lies in. Where that is not known, it is taken to be the one above. */
    Path ownerOf(Path folder, Path root) {
        Path own = folder;
        for (Path place = folder; place.getParent() != null && !place.equals(root); place = place.getParent()) {
            Path parent = place.getParent();
            if (parent.equals(students()) || (parent.equals(root) && classes.contains(root))) {
                return place;
            }
            own = Zips.isZip(place) ? place : own;
        }
        Path above = own.getParent();
        return above == null || above.equals(root) || own.equals(root) ? own : above;
    }

    /** Says false for a place that is better taken for a sample's name or a scene's file. */
    private boolean addPlace(Path place) throws IOException {
        int before = found.size();
        Path folder = Files.isDirectory(place) ? place : several ? null : unpackedClass(place);
        Path students = folder == null ? null : classIn(folder);
        if (students != null) {
            addClass(students);
        } else if (Files.isDirectory(place) && !several) {
            search(place, null, 0);
        } else if (Files.isDirectory(place)
                || Zips.isZip(place)
                || (several && SceneFinder.at(place).isEmpty())) {
            addStudent(place);
            return true;
        }
        if (place.equals(samples) && Files.isDirectory(students())) {
            addClass(students());
        }
        return found.size() > before;
    }

    private @Nullable Path unpackedClass(Path file) throws IOException {
        try {
            return Zips.isZip(file) && zips.shown(file).equals(file) ? zips.unpack(file, new Zips.Room(), 1) : null;
        } catch (BuildException refusal) {
            // It is tried again as a student's, and gets its row then.
            return null;
        }
    }

    /** The folder itself if it is a class's, or the one that it is only wrapped around, as an export may be. */
    private @Nullable Path classIn(Path folder) throws IOException {
        if (folder.equals(samples)
                || students().equals(folder.getParent())
                || Files.exists(folder.resolve("pom.xml"))
                || !Files.isReadable(folder)) {
            return null;
        }
        List<Path> entries = entriesOf(folder);
        if (!several && entries.size() == 1 && !folder.equals(students())) {
            Path only = entries.get(0);
            Path inner = Files.isDirectory(only, LinkOption.NOFOLLOW_LINKS) ? only : unpackedClass(only);
            Path wrapped = inner == null || !SceneSurvey.hasGoodName(inner) ? null : classIn(inner);
            if (wrapped != null && entriesOf(wrapped).size() > 1) {
                return wrapped;
            }
        }
        if (!several
                && SceneSurvey.of(folder).scenes().stream()
                        .noneMatch(scene -> scene.folder().equals(folder))) {
            return folder;
        }
        // It may well be one student's, or one scene's.
        int handedIn = 0;
        for (Path entry : entries) {
            SceneSurvey survey = SceneSurvey.of(entry);
            if (Zips.isZip(entry)
                    || !survey.scenes().isEmpty()
                    || survey.others().stream().anyMatch(Zips::isZip)) {
                handedIn++;
            }
        }
        return handedIn > 1 ? folder : null;
    }

    private void addClass(Path folder) throws IOException {
        classes.add(zips.shown(folder));
        SceneSurvey survey = SceneSurvey.of(folder);
        survey.scenes().stream().filter(scene -> scene.folder().equals(folder)).forEach(this::addScene);
        for (Path entry : entriesOf(folder)) {
            if (!Files.isRegularFile(entry) || Zips.isZip(entry) || Unrunnable.isMeantAsWork(entry)) {
                addStudent(entry);
            } else if (survey.strays().containsKey(entry)) {
                addStray(entry, survey.strays().get(entry));
            } else if (survey.others().contains(entry)) {
                unread.add(entry);
            }
        }
    }

    private void addStudent(Path place) throws IOException {
        List<Path> files = new ArrayList<>();
        if (!SceneSurvey.hasGoodName(place)) {
            addNothing(place, SceneSurvey.badName(place));
        } else if (Files.isDirectory(place, LinkOption.NOFOLLOW_LINKS)) {
            files.addAll(search(place, new Zips.Room(), 0));
        } else if (Zips.isZip(place) && !Files.isSymbolicLink(place)) {
            files.addAll(searchZip(place, new Zips.Room(), 1));
        } else {
            files.add(place);
        }
        Path shown = zips.shown(place);
        if (found.stream().noneMatch(submission -> submission.folder().startsWith(shown))) {
            addNothing(place, Unrunnable.reason(place, files));
        }
    }

    /** Adds what is in and below a folder, and gives the files that are no part of that. */
    private List<Path> search(Path folder, Zips.@Nullable Room room, int level) throws IOException {
        SceneSurvey survey = SceneSurvey.of(folder);
        survey.scenes().forEach(this::addScene);
        survey.strays().forEach(this::addStray);
        List<Path> rest = new ArrayList<>();
        for (Path file : survey.others()) {
            if (file.startsWith(sharedAssets) || file.startsWith(output)) {
                continue;
            }
            if (Zips.isZip(file) && !Files.isSymbolicLink(file)) {
                rest.addAll(searchZip(file, room == null ? new Zips.Room() : room, level + 1));
            } else if (Unrunnable.isMeantAsWork(file)) {
                addNothing(file, Unrunnable.reason(file, List.of(file)));
            } else {
                rest.add(file);
            }
        }
        return rest;
    }

    private List<Path> searchZip(Path zip, Zips.Room room, int level) throws IOException {
        try {
            return search(zips.unpack(zip, room, level), room, level);
        } catch (BuildException refusal) {
            addNothing(zip, String.valueOf(refusal.getMessage()));
            return List.of();
        }
    }

    /** The shell turns {@code students/*}{@code /shadows} into only those that exist. This adds the other students. */
    private void addThoseWithout(List<Path> named) throws IOException {
        if (named.size() < 2 || named.get(0).getNameCount() < 3) {
            return;
        }
        Path task = Objects.requireNonNull(named.get(0).getFileName());
        Path students = named.get(0).resolve("../..").normalize();
        if (!named.stream()
                        .allMatch(path -> path.endsWith(task)
                                && path.resolve("../..").normalize().equals(students))
                || !Files.isReadable(students)) {
            return;
        }
        List<Path> expected = entriesOf(students).stream()
                .filter(student -> Files.isDirectory(student) && SceneSurvey.hasGoodName(student))
                .map(student -> student.resolve(task))
                .toList();
        if (expected.stream().filter(Files::exists).allMatch(named::contains)) {
            expected.stream()
                    .filter(folder -> !Files.exists(folder))
                    .forEach(folder -> addNothing(folder, folder.getParent() + " has no folder named " + task + "."));
        }
    }

    private void addScene(SceneSource scene) {
        found.add(new Submission(zips.shown(scene.folder()), scene.name(), scene, Outcome.FINE, ""));
    }

    private void addStray(Path path, String reason) {
        if (Files.isDirectory(path)) {
            addNothing(path, reason);
        } else {
            Path folder = zips.shown(path).resolveSibling("");
            found.add(new Submission(folder, String.valueOf(path.getFileName()), null, Outcome.DOES_NOT_BUILD, reason));
        }
    }

    private void addNothing(Path place, String reason) {
        found.add(new Submission(zips.shown(place), "", null, Outcome.NOTHING_TO_RUN, reason));
    }

    private List<Path> entriesOf(Path folder) throws IOException {
        return MoreFiles.listFiles(folder).stream()
                .filter(entry -> !SceneSurvey.isPassedOver(entry) && !entry.equals(output))
                .sorted()
                .toList();
    }

    private Path students() {
        return samples.resolve("students");
    }

    private static Path real(Path path) throws IOException {
        return path.toFile().getCanonicalFile().toPath();
    }
}
