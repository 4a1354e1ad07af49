package easel.desktop;

import org.lwjgl.system.JNI;
import org.lwjgl.system.macosx.ObjCRuntime;

/** Makes scrolling on macOS as fast in a window as in a page, where a notch is 100 pixels. */
final class MacScrolling {
    private static final double PIXELS_A_NOTCH = 100;
    /** GLFW gives a tenth of the pixels that a trackpad has moved. */
    private static final double TRACKPAD_PIXELS = 10;
    /** It gives a wheel's turn in lines, and Chrome counts this many pixels for each. */
    private static final double WHEEL_PIXELS = 40;

    private static final long SCROLL_EVENT = 22;

    private MacScrolling() {}

    /** Takes what GLFW's scroll callback got. Call it from there. */
    static double notches(double offset) {
        return notches(offset, isTrackpad());
    }

    static double notches(double offset, boolean trackpad) {
        return offset * (trackpad ? TRACKPAD_PIXELS : WHEEL_PIXELS) / PIXELS_A_NOTCH;
    }

    /** GLFW does not say, so this asks the event that it is handling. */
    private static boolean isTrackpad() {
        long send = ObjCRuntime.getLibrary().getFunctionAddress("objc_msgSend");
        long application = JNI.invokePPP(
                ObjCRuntime.objc_getClass("NSApplication"), ObjCRuntime.sel_getUid("sharedApplication"), send);
        long event = JNI.invokePPP(application, ObjCRuntime.sel_getUid("currentEvent"), send);
        return event == 0
                || JNI.invokePPP(event, ObjCRuntime.sel_getUid("type"), send) != SCROLL_EVENT
                || JNI.invokePPZ(event, ObjCRuntime.sel_getUid("hasPreciseScrollingDeltas"), send);
    }
}
