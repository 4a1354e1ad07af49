package easel.conformance.jvm;

import java.util.List;

/** The Java language itself, by topic. {@link RandomJava} writes the subclass. */
public abstract class LanguageProbes extends Probes {
    protected abstract void generated(Transcript out);

    @Override
    protected final void probe(List<String> arguments, Transcript out) {
        switch (arguments.get(0)) {
            case "generated" -> generated(out);
            case "arithmetic" -> ArithmeticCases.write(out);
            case "exceptions" -> ExceptionCases.write(out);
            case "initialization" -> InitializationCases.write(out);
            case "objects" -> ObjectCases.write(out);
            default -> throw new IllegalArgumentException(arguments.get(0));
        }
    }
}
