package easel.staging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.staging.InputEvent.Kind;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputRecordingTest {
    private static final String WHOLE = """
            easel-input 1
            0 size 960 540
            2 press LEFT_SHIFT
            2 pointer 1.5 -2 0 1.0E-4
            3 button-down RIGHT
            3 wheel -1
            4 size 30 20
            4 touch 7 1 2
            5 touch-end 7
            5 lock
            6 blur
            120 end
            """;

    @Test
    void readsAFileAsPeopleSaveIt() {
        String edited =
                "# Mine\r\n\r\n" + WHOLE.replace("\n", "\t# é\r\n").replace("press LEFT_SHIFT", " Press\tleft_shift");
        InputRecording recording = new InputRecording("in.txt", edited);

        assertThat(recording).hasToString(WHOLE);
        assertThat(recording.frames()).isEqualTo(120);
        assertThat(recording.sizeAt(3)).containsExactly(960, 540);
        assertThat(recording.sizeAt(4)).containsExactly(30, 20);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            easel-input 1 | hello         | in.txt is not a recording
            easel-input 1 | easel-input 2 | in.txt has format version 2
            0 size 960    | 1 size 960    | in.txt:2: error: the first event is the size
            960           | 0             | in.txt:2: error: a side is a whole number
            LEFT_SHIFT    | LEFT_SHFT     | in.txt:3: error: there is no key "LEFT_SHFT". Did you mean "LEFT_SHIFT"?
            1.0E-4        | NaN           | in.txt:4: error: write this event as in "2 pointer
            1.0E-4        | 1e99          | in.txt:4: error: write this event
            3 wheel       | 1 wheel       | in.txt:6: error: frame 1 comes after frame 3
            3 wheel       | 3 weel        | in.txt:6: error: there is no event "weel"
            5 lock        | lock          | in.txt:10: error: a line is a frame's number
            5 lock        | 5 end         | in.txt:11: error: nothing can follow the end
            """)
    void namesTheDamage(String good, String bad, String message) {
        assertThatThrownBy(() -> new InputRecording("in.txt", WHOLE.replace(good, bad)))
                .isInstanceOf(StagingException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void refusesAFileThatIsCutAnywhere() {
        for (int length = 0; length < WHOLE.length() - 1; length++) {
            String start = WHOLE.substring(0, length);
            assertThatThrownBy(() -> new InputRecording("in.txt", start)).isInstanceOf(StagingException.class);
        }
    }

    @Test
    void everyFloatIsReadBackExactly() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            float number = Float.intBitsToFloat(random.nextInt());
            if (Float.isFinite(number)) {
                String line = new InputEvent(1, Kind.WHEEL, "", number).line();
                InputRecording read = new InputRecording("in.txt", "easel-input 1\n0 size 1 1\n" + line + "1 end");
                assertThat(read.events().get(1).numbers()).containsExactly(number);
            }
        }
    }

    @Test
    void aStagingReachesTheBrowserWhole() {
        Staging sent = new Staging(List.of("title=camera set = é", "a=1"), "eye=1,2,3", new InputRecording("", WHOLE));
        Staging read = Staging.fromText(sent.toText());

        assertThat(read.tweaks()).isEqualTo(sent.tweaks());
        assertThat(read.camera()).isEqualTo("eye=1,2,3");
        assertThat(read.input()).hasToString(WHOLE);
    }
}
