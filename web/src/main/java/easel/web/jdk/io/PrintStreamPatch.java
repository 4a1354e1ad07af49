package easel.web.jdk.io;

import java.io.OutputStream;
import java.io.PrintStream;

/** Adds the methods that TeaVM lacks. */
abstract class PrintStreamPatch extends PrintStream {
    PrintStreamPatch(OutputStream out) {
        super(out);
    }

    @Override
    public void print(boolean value) {
        print(String.valueOf(value));
    }

    @Override
    public void print(float value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(char[] text) {
        println(String.valueOf(text));
    }
}
