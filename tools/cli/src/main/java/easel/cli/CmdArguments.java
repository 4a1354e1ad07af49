package easel.cli;

import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Makes a command that came through easel.cmd mean what it means in the manual. Windows' shells pass on {@code ~} and
 * comments as they are, and Java loses the letters that its code page lacks.
 *
 * @param typed the arguments as one line, which the script leaves in the environment, where no letter is lost
 * @param codePage that of Java's command line
 * @param home the user's folder
 */
record CmdArguments(String typed, Charset codePage, String home) {
    /** Takes what {@code main} got. */
    static String[] mend(String[] received) {
        String typed = System.getenv("EASEL_TYPED");
        if (typed == null) {
            return received;
        }
        Charset codePage = Charset.forName(System.getProperty("sun.jnu.encoding"));
        return new CmdArguments(typed, codePage, System.getProperty("user.home"))
                .mend(List.of(received))
                .toArray(String[]::new);
    }

    List<String> mend(List<String> received) {
        return withLostLetters(received).stream()
                .takeWhile(word -> !word.equals("#"))
                .map(word -> word.matches("~([/\\\\].*)?") ? home + word.substring(1) : word)
                .toList();
    }

    /** Where none was lost, Java's own arguments are better, since it has expanded their wildcards. */
    private List<String> withLostLetters(List<String> received) {
        if (received.isEmpty() || codePage.newEncoder().canEncode(typed)) {
            return received;
        }
        List<String> words = Pattern.compile("(?:\"[^\"]*\"|[^\\s\"])+")
                .matcher(typed)
                .results()
                .map(word -> word.group().replace("\"", ""))
                .toList();
        // A command that this one starts inherits the line, but has another name.
        return words.indexOf(received.get(0)) == 0 ? words : received;
    }
}
