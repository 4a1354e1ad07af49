package easel.web.jdk.util;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.PrintStream;
import java.util.FormatterClosedException;
import java.util.Locale;
import java.util.MissingFormatArgumentException;
import org.jspecify.annotations.Nullable;

/** What {@code String.format} and {@code printf} use. It has every conversion but {@code %t} and {@code %a}. */
final class JvmFormatter implements Closeable, Flushable {
    private final Appendable out;
    private final @Nullable Locale locale;
    private @Nullable IOException failure;
    private boolean closed;

    JvmFormatter() {
        this(Locale.getDefault());
    }

    JvmFormatter(@Nullable Locale locale) {
        this(null, locale);
    }

    JvmFormatter(@Nullable Appendable out) {
        this(out, Locale.getDefault());
    }

    JvmFormatter(PrintStream out) {
        this(out, Locale.getDefault());
    }

    JvmFormatter(@Nullable Appendable out, @Nullable Locale locale) {
        this.out = out == null ? new StringBuilder() : out;
        this.locale = locale;
    }

    public JvmFormatter format(String format, @Nullable Object @Nullable ... arguments) {
        return format(locale, format, arguments);
    }

    public JvmFormatter format(@Nullable Locale locale, String format, @Nullable Object @Nullable ... arguments) {
        requireOpen();
        FormatSpecifier first = FormatSpecifier.parse(format);
        int written = 0;
        int next = 0;
        int index = -1;
        for (FormatSpecifier specifier = first; specifier != null; specifier = specifier.next) {
            write(format.substring(written, specifier.begin));
            written = specifier.end;
            Object argument = null;
            if (specifier.takesArgument()) {
                index = specifier.has('<') ? index : specifier.position > 0 ? specifier.position - 1 : next++;
                if (index < 0 || (arguments != null && index >= arguments.length)) {
                    throw new MissingFormatArgumentException(specifier.text);
                }
                argument = arguments == null ? null : arguments[index];
            }
            write(FormatConversions.convert(specifier, argument, locale));
        }
        write(format.substring(written));
        return this;
    }

    public Appendable out() {
        requireOpen();
        return out;
    }

    public @Nullable Locale locale() {
        requireOpen();
        return locale;
    }

    public @Nullable IOException ioException() {
        return failure;
    }

    @Override
    public String toString() {
        return out().toString();
    }

    @Override
    public void flush() {
        try {
            if (out() instanceof Flushable flushable) {
                flushable.flush();
            }
        } catch (IOException e) {
            failure = e;
        }
    }

    @Override
    public void close() {
        try {
            if (!closed && out instanceof Closeable closeable) {
                closeable.close();
            }
        } catch (IOException e) {
            failure = e;
        }
        closed = true;
    }

    private void write(String text) {
        try {
            out.append(text);
        } catch (IOException e) {
            failure = e;
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new FormatterClosedException();
        }
    }
}
