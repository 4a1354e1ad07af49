package easel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;

class CmdArgumentsTest {
    private static List<String> mend(String typed, String... received) {
        return new CmdArguments(typed, Charset.forName("windows-1252"), "C:\\Users\\Łukasz").mend(List.of(received));
    }

    @Test
    void lettersThatTheCommandLineLostAreRestored() {
        String typed = "shot  \"C:\\Łódź\\my boats\" --output=\"小船 1.png\"";
        assertThat(mend(typed, "shot", "C:\\Lódz\\my boats", "--output=?? 1.png"))
                .containsExactly("shot", "C:\\Łódź\\my boats", "--output=小船 1.png");
        assertThat(mend("check *", "check", "José", "Zoë")).containsExactly("check", "José", "Zoë");
        assertThat(mend("run Łódź", "rehearse")).containsExactly("rehearse");
    }

    @Test
    void theManualsTildesAndCommentsWork() {
        String typed = "new ~/boats --from ~old#1 # makes a copy";
        assertThat(mend(typed, typed.split(" ", -1)))
                .containsExactly("new", "C:\\Users\\Łukasz/boats", "--from", "~old#1");
    }
}
