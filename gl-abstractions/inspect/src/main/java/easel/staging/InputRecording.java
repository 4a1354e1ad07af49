package easel.staging;

import easel.gl.Spelling;
import easel.input.Key;
import easel.input.MouseButton;
import easel.staging.InputEvent.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * All the input of one run on the fixed clock, by frame. As text:
 *
 * <pre>
 * easel-input 1
 * 0 size 960 540
 * 30 press SPACE
 * 45 release SPACE
 * 120 end
 * </pre>
 */
public final class InputRecording {
    /** The longest side that a recorded window may have. */
    public static final int LONGEST_SIDE = 8192;

    private static final String FORMAT = "easel-input";
    private static final String VERSION = "1";
    static final String HEADING = FORMAT + " " + VERSION + "\n";

    private static final int LONGEST_LINE = 200;

    private final String file;
    private final List<InputEvent> events = new ArrayList<>();
    private int lineNumber;

    /**
     * Reads a recording's text. {@code file} is what an error calls it.
     *
     * @throws StagingException with the line, if it is damaged
     */
    public InputRecording(String file, String text) {
        this.file = file;
        boolean headed = false;
        for (String line : text.split("\r\n?|\n", -1)) {
            lineNumber++;
            String code = (line.contains("#") ? line.substring(0, line.indexOf('#')) : line).trim();
            if (code.isEmpty()) {
                continue;
            }
            // Too long a line counts as one word, which fits nothing.
            String[] words = code.length() > LONGEST_LINE ? new String[] {"?"} : code.split("[ \t]+", -1);
            if (headed) {
                add(event(words));
            } else {
                checkHeading(words);
                headed = true;
            }
        }
        if (!headed) {
            checkHeading(new String[] {""});
        }
        if (events.isEmpty() || last().kind() != Kind.END) {
            throw new StagingException(file + " is cut short: a recording ends with a line such as \"120 end\"."
                    + "\nTry: copy it or record it again.");
        }
    }

    /** How many frames it lasts. */
    public int frames() {
        return last().frame();
    }

    /** The width and the height of a frame, counted from 1. Frame 0 is the scene's setup. */
    public int[] sizeAt(int frame) {
        float[] size = events.get(0).numbers();
        for (InputEvent event : events) {
            size = event.kind() == Kind.SIZE && event.frame() <= frame ? event.numbers() : size;
        }
        return new int[] {(int) size[0], (int) size[1]};
    }

    List<InputEvent> events() {
        return events;
    }

    /** Its text, without comments. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(HEADING);
        events.forEach(event -> text.append(event.line()));
        return text.toString();
    }

    private InputEvent last() {
        return events.get(events.size() - 1);
    }

    private void checkHeading(String[] words) {
        if (words.length != 2 || !words[0].equalsIgnoreCase(FORMAT)) {
            throw new StagingException(file + " is not a recording of input, which starts with \"" + HEADING.trim()
                    + "\".\nTry: make one with \"easel run SAMPLE --record-input FILE\".");
        }
        if (!words[1].equals(VERSION)) {
            throw new StagingException(file + " has format version " + words[1] + ", and this Easel reads version "
                    + VERSION + ".\nTry: update Easel, or record it again.");
        }
    }

    private void add(InputEvent event) {
        if (events.isEmpty() != (event.frame() == 0) || (events.isEmpty() && event.kind() != Kind.SIZE)) {
            throw damaged("the first event is the size, as in \"0 size 960 540\", and only that has frame 0.");
        }
        if (!events.isEmpty() && last().kind() == Kind.END) {
            throw damaged("nothing can follow the end.");
        }
        if (!events.isEmpty() && event.frame() < last().frame()) {
            throw damaged("frame " + event.frame() + " comes after frame " + last().frame() + ".");
        }
        events.add(event);
    }

    private InputEvent event(String[] words) {
        if (words.length < 2 || !words[0].matches("\\d{1,9}")) {
            throw damaged("a line is a frame's number and then an event, as in \"30 press SPACE\".");
        }
        int frame = Integer.parseInt(words[0]);
        List<String> kinds = Arrays.stream(Kind.values()).map(Kind::word).toList();
        Kind kind = Kind.of(among(kinds, words[1].toLowerCase(Locale.ROOT), "event"));
        String example = "write this event as in \"" + (frame + " " + kind.word() + " " + kind.example).trim() + "\".";
        if (words.length != 2 + (kind.example.isEmpty() ? 0 : kind.example.split(" ", -1).length)) {
            throw damaged(example);
        }
        if (kind == Kind.PRESS || kind == Kind.RELEASE) {
            return new InputEvent(frame, kind, constant(Key.values(), words[2], "key"));
        }
        if (kind == Kind.BUTTON_DOWN || kind == Kind.BUTTON_UP) {
            return new InputEvent(frame, kind, constant(MouseButton.values(), words[2], "button"));
        }
        float[] numbers = new float[words.length - 2];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = Staging.number(words[i + 2]);
            if (Float.isNaN(numbers[i])) {
                throw damaged(example);
            }
            if (kind == Kind.SIZE && (numbers[i] < 1 || numbers[i] > LONGEST_SIDE || numbers[i] % 1 != 0)) {
                throw damaged("a side is a whole number from 1 to " + LONGEST_SIDE + ".");
            }
        }
        return new InputEvent(frame, kind, "", numbers);
    }

    private String constant(Enum<?>[] constants, String word, String noun) {
        return among(Arrays.stream(constants).map(Enum::name).toList(), word.toUpperCase(Locale.ROOT), noun);
    }

    private String among(List<String> known, String word, String noun) {
        if (!known.contains(word)) {
            throw damaged("there is no " + noun + " \"" + word.replaceAll("[^ -~]", "?") + "\". "
                    + Spelling.suggest(word, known));
        }
        return word;
    }

    private StagingException damaged(String text) {
        return new StagingException(file + ":" + lineNumber + ": error: " + text);
    }
}
