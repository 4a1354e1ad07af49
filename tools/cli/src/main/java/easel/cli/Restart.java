package easel.cli;

import easel.SceneRunner;
import easel.common.ChildJvm;
import easel.desktop.CLibrary;
import easel.tweak.SceneState;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts the running command again in place of this process, and hands on the clock, the cameras and the tweaks. */
final class Restart {
    private static final String STATE = "easel.restart.state";

    private Restart() {}

    /** Returns only where that cannot be done. */
    static void perform(List<String> arguments, @Nullable SceneRunner stuck) {
        ProcessBuilder java = ChildJvm.of(Easel.class);
        List<String> options = new ArrayList<>(List.of("-cp", java.environment().get("CLASSPATH")));
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.matches("(-D|-Xm|-Xss|-XX:SharedArchiveFile=|-Xlog:disable).*"))
                .forEach(options::add);
        // Of two values, the later counts.
        options.add("-D" + STATE + "=" + (stuck == null ? "" : SceneState.capture(stuck)));
        java.command().addAll(java.command().size() - 1, options);
        java.command().addAll(arguments);
        CLibrary.replaceProcess(java.command());
    }

    /** Gives the first scene what the process before this one handed on, if there was one. */
    static void resume(SceneRunner first) {
        String state = System.getProperty(STATE, "");
        if (!state.isEmpty()) {
            SceneState.restore(first, state);
        }
    }
}
