package easel.desktop;

import java.util.List;
import org.lwjgl.system.Platform;

/** This computer lacks something that a scene needs, such as a graphics driver. The message says what to do. */
public class PlatformException extends RuntimeException {
    private static final long serialVersionUID = 1;

    PlatformException(String message) {
        super(message);
    }

    static PlatformException noDriver(List<String> failedAttempts) {
        String advice = switch (Platform.get()) {
            case WINDOWS -> "install the driver from your GPU's maker (Intel, AMD or NVIDIA).";
            case MACOSX -> "run from a logged-in desktop session, not over SSH.";
            default ->
                "install your GPU's driver, or Mesa, which needs no GPU. On Debian and Ubuntu:\n"
                        + "  sudo apt install libegl1 libegl-mesa0 libgles2 libgl1 libgl1-mesa-dri";
        };
        return new PlatformException("No graphics driver here offers OpenGL ES 3.0 or OpenGL 4.1.\n  "
                + String.join("\n  ", failedAttempts) + "\nTry: " + advice);
    }

    /** There is no display to open a window on. Rendering without one may still work. */
    public static final class NoDisplay extends PlatformException {
        private static final long serialVersionUID = 1;

        NoDisplay(String reason) {
            super("There is no display to open a window on (" + reason + ").");
        }
    }
}
