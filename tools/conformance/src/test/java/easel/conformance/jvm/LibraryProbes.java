package easel.conformance.jvm;

import java.util.List;
import java.util.Locale;

/** The cases for numbers, text and buffers. The arguments are a topic, a seed and a number of rounds. */
public final class LibraryProbes extends Probes {
    @Override
    protected void probe(List<String> arguments, Transcript out) {
        Inputs in = new Inputs(Integer.parseInt(arguments.get(1)));
        for (int round = Integer.parseInt(arguments.get(2)) - 1; round >= 0; round--) {
            switch (arguments.get(0)) {
                case "exact math" -> MathCases.exact(in, out);
                case "exact points" -> MathCases.exactPoints(round, out);
                case "approximate math" -> MathCases.approximate(in, out);
                case "joml" -> MathCases.joml(in, out);
                case "boxes" -> BoxCases.boxes(in, out);
                case "parsing" -> BoxCases.parsing(in, out);
                case "number text" -> BoxCases.numberText(in, out);
                case "characters" -> TextCases.character(round, out);
                case "strings" -> TextCases.strings(in, out);
                case "builders" -> TextCases.builders(in, out);
                case "scanners" -> TextCases.scanners(in, out);
                case "patterns" -> PatternCases.patterns(in, out);
                case "formats" -> FormatCases.formats(in, out);
                case "decimal formats" -> FormatCases.decimalFormats(in, out);
                case "buffers" -> BufferCases.buffers(in, out);
                case "streams" -> BufferCases.streams(in, out);
                default -> out.add("locale", Locale::getDefault);
            }
        }
    }
}
