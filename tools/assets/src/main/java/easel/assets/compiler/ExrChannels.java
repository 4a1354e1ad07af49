package easel.assets.compiler;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Picks a picture from an OpenEXR file's channels, which have names such as "R", "Y" or "ViewLayer.Combined.R". */
final class ExrChannels {
    private static final int MOST_NAMED = 12;

    /** Channels that lead to the main picture, which Blender calls "Combined". The last is any channel but alpha. */
    private static final List<String> BEST_FIRST = List.of("R", "Y", ".*COMBINED\\.R", ".*\\.R", "(?!(.*\\.)?A$).*");

    private ExrChannels() {}

    /** The index in {@code names} of red, green, blue and alpha, or -1 for one that is absent. */
    static int[] choose(List<String> names, Report report) {
        List<String> upper =
                names.stream().map(name -> name.toUpperCase(Locale.ROOT)).toList();
        String layer = upper.stream()
                .min(Comparator.comparingInt(ExrChannels::rank))
                .map(name -> name.substring(0, name.lastIndexOf('.') + 1))
                .orElseThrow(() -> new BadAsset("is damaged: it is an OpenEXR file with no channels."));
        String letters = !upper.contains(layer + "R") && upper.contains(layer + "X") ? "XYZA" : "RGBA";
        int[] sources = letters.chars()
                .map(letter -> upper.indexOf(layer + (char) letter))
                .toArray();
        if (Arrays.stream(sources, 0, 3).filter(source -> source >= 0).count() < 2) {
            // One channel by itself, such as a height or a depth, is a gray picture.
            String gray = upper.stream()
                    .filter(name -> name.startsWith(layer))
                    .min(Comparator.comparingInt(ExrChannels::rank))
                    .orElseThrow();
            Arrays.fill(sources, 0, 3, upper.indexOf(gray));
        }
        List<String> dropped = new ArrayList<>(names);
        Arrays.stream(sources).filter(source -> source >= 0).forEach(source -> dropped.remove(names.get(source)));
        if (!dropped.isEmpty()) {
            report.dropped("the channels " + String.join(", ", dropped.subList(0, Math.min(MOST_NAMED, dropped.size())))
                    + (dropped.size() > MOST_NAMED ? " and " + (dropped.size() - MOST_NAMED) + " more" : ""));
        }
        return sources;
    }

    private static int rank(String name) {
        int rank = 0;
        while (rank < BEST_FIRST.size() && !name.matches(BEST_FIRST.get(rank))) {
            rank++;
        }
        return rank;
    }
}
