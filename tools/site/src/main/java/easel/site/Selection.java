package easel.site;

import easel.build.BuildException;
import easel.build.Checkout;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.build.SceneSurvey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The scenes that a site is asked to show.
 *
 * @param entries the course's in the order of their folders, and then the others in the order that they were named
 * @param faults why something that was named, or lies below what was named, is no scene
 * @param classFolders the named folders that may hold several people's work
 */
record Selection(List<Entry> entries, List<String> faults, List<Path> classFolders) {
    /** Each name is a sample's, or a folder with scenes in or below it. No names stand for all the samples. */
    static Selection of(List<String> names, Checkout checkout) throws IOException {
        Path samples = checkout.samples().toRealPath();
        Map<SceneSource, String> groups = new LinkedHashMap<>();
        Set<String> faults = new LinkedHashSet<>();
        List<Path> classFolders = new ArrayList<>();
        for (String name : names.isEmpty() ? List.of(samples.toString()) : names) {
            try {
                SceneSurvey survey = new SceneFinder(samples).below(name);
                if (survey.scenes().stream().map(SceneSource::folder).distinct().count() > 1) {
                    classFolders.add(SceneFinder.asPath(name).toRealPath());
                }
                faults.addAll(survey.strays().values());
                for (SceneSource scene : survey.scenes()) {
                    groups.putIfAbsent(scene, groupOf(scene, samples, name));
                }
            } catch (BuildException fault) {
                faults.add(String.valueOf(fault.getMessage()));
            }
        }
        List<Entry> entries = new ArrayList<>();
        Set<String> slugs = new HashSet<>();
        // The course's come first, and so keep their names whatever students call their scenes.
        Predicate<Path> inCourse = new SceneFinder(samples).inCourse();
        groups.keySet().stream()
                .filter(scene -> scene.file().startsWith(samples) && inCourse.test(scene.file()))
                .sorted(Comparator.comparing(SceneSource::file))
                .toList()
                .forEach(sample -> {
                    String week = samples.relativize(sample.file()).getName(0).toString();
                    entries.add(new Entry(sample, true, week, unique(sample.name(), slugs)));
                    groups.remove(sample);
                });
        groups.forEach((scene, group) -> {
            // A folder's name may be a student's name or number, and an address travels further than its page.
            String name = group.isEmpty() && !Entry.isNamedAfterFolder(scene)
                    ? scene.name()
                    : Addresses.opaque("scene", group + "/" + scene.folder().getFileName() + "/" + scene.name());
            entries.add(new Entry(scene, false, group, unique(name, slugs)));
        });
        return new Selection(entries, List.copyOf(faults), classFolders);
    }

    /** The way to the folder that holds a scene's own, from the samples or from the folder that the user named. */
    private static String groupOf(SceneSource scene, Path samples, String name) throws IOException {
        Path parent = scene.folder().resolve("..").normalize();
        if (parent.startsWith(samples)) {
            return Addresses.nameFrom(samples, parent);
        }
        Path named = Files.isDirectory(Path.of(name)) ? Path.of(name).toRealPath() : scene.folder();
        if (!parent.startsWith(named) || parent.equals(Path.of(System.getProperty("user.home")))) {
            return "";
        }
        return parent.equals(named) ? String.valueOf(named.getFileName()) : Addresses.nameFrom(named, parent);
    }

    /** In lower case, since some disks do not tell the cases apart. */
    private static String unique(String name, Set<String> taken) {
        String wanted = Addresses.safe(name.toLowerCase(Locale.ROOT));
        String slug = wanted;
        for (int count = 2; !taken.add(slug); count++) {
            slug = wanted + "-" + count;
        }
        return slug;
    }
}
