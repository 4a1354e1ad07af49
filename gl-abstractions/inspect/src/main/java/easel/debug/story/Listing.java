package easel.debug.story;

import easel.debug.Words;
import easel.debug.pixel.Fragment;
import easel.shaders.run.Entry;
import easel.shaders.run.Run;
import easel.shaders.run.SourceLine;
import easel.shaders.run.TextureRead;
import easel.shaders.run.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The lines of a shader in the order in which they ran, with their values beside them. */
final class Listing {
    private static final List<Selection> SHORTER_AND_SHORTER = List.of(
            new Selection(3, 2, false),
            new Selection(2, 1, false),
            new Selection(2, 0, false),
            new Selection(1, 0, false),
            new Selection(0, 0, false));

    private static final int WIDEST_CODE = 64;
    private static final int WIDEST_ROW = 120;

    private record Row(SourceLine line, int depth, List<String> notes) {
        String label() {
            return line.included() ? line.toString() : Integer.toString(line.number());
        }

        String code() {
            String code = "  ".repeat(Math.min(depth, 8)) + line.text().strip();
            return code.length() > WIDEST_ROW ? code.substring(0, WIDEST_ROW - 3) + "..." : code;
        }
    }

    private final PixelStory story;
    private final Run run;

    Listing(PixelStory story, Run run) {
        this.story = story;
        this.run = run;
    }

    /** Every call, and a hundred turns of each loop. */
    List<String> inFull() {
        List<String> lines = format(rows(Selection.ALL.of(run.entries())));
        lines.addAll(remarks(Set.of(), Integer.MAX_VALUE));
        return lines;
    }

    /** As much as fits in about this many rows. */
    List<String> within(int most) {
        List<Entry> shown = List.of();
        List<Row> rows = List.of();
        for (int i = 0; i < SHORTER_AND_SHORTER.size() && (i == 0 || rows.size() > most); i++) {
            shown = SHORTER_AND_SHORTER.get(i).of(ownEntries());
            rows = rows(shown);
        }
        int leftOut = rows.size() - most;
        if (leftOut > 1) {
            rows.subList(most / 2, most / 2 + leftOut).clear();
        }
        List<String> lines = format(rows.subList(0, leftOut > 1 ? most / 2 : rows.size()));
        if (leftOut > 1) {
            lines.add("  (" + leftOut + " lines are left out.)");
            lines.addAll(format(rows.subList(most / 2, rows.size())));
        }
        Set<Value> hiddenReads = new LinkedHashSet<>(run.reads());
        for (Entry entry : shown) {
            if (entry.kind() == Entry.Kind.TEXTURE && isIn(rows, entry.line())) {
                hiddenReads.remove(entry.value());
            }
        }
        lines.addAll(remarks(hiddenReads, 3));
        return lines;
    }

    /** Where main is in an include, as for a Shadertoy file, the function that it calls takes its place. */
    private List<Entry> ownEntries() {
        if (!run.shader().source().line(run.shader().tree().main().token()).included()) {
            return run.entries();
        }
        return run.entries().stream()
                .filter(entry -> entry.depth() > 0)
                .map(entry -> new Entry(
                        entry.kind(), entry.line(), entry.depth() - 1, entry.name(), entry.values(), entry.count()))
                .toList();
    }

    private static boolean isIn(List<Row> rows, SourceLine line) {
        return rows.stream().anyMatch(row -> row.line.equals(line));
    }

    /** What must not get lost among the lines that are left out: reads that were followed, and undefined results. */
    private List<String> remarks(Set<Value> hiddenReads, int most) {
        List<String> remarks = new ArrayList<>();
        for (Value read : hiddenReads) {
            if (story.origin(read) != null) {
                remarks.add("  At " + read.line() + ", " + read(read) + ".");
            }
        }
        Set<SourceLine> lines = new HashSet<>();
        for (Value operation : run.operations()) {
            if (operation.undefined() != null && lines.size() < most && lines.add(operation.line())) {
                remarks.add("  At " + operation.line() + ", " + operation.name() + " is given " + operation.undefined()
                        + ". GLSL leaves the result undefined, and here it is " + ValueText.of(operation) + ".");
            }
        }
        return remarks;
    }

    private List<Row> rows(List<Entry> entries) {
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            String note = note(entry);
            Entry next = entries.get(Math.min(i + 1, entries.size() - 1));
            if (entry.kind() == Entry.Kind.CALL && next.kind() == Entry.Kind.RETURN) {
                note += next.values().isEmpty() ? "" : " returns " + ValueText.of(next.value());
                i++;
            }
            Row last = rows.isEmpty() ? null : rows.get(rows.size() - 1);
            if (note.isEmpty()) {
                continue;
            } else if (last == null || !last.line.equals(entry.line()) || last.depth != entry.depth()) {
                last = new Row(entry.line(), entry.depth(), new ArrayList<>());
                rows.add(last);
            }
            last.notes.add(note);
        }
        return rows;
    }

    String note(Entry entry) {
        return switch (entry.kind()) {
            case ASSIGNMENT -> ValueText.of(entry);
            case BRANCH ->
                (entry.name().equals("?")
                                ? "the test before ? is "
                                : entry.name().equals("if") ? "the condition is " : "the switch is on ")
                        + ValueText.of(entry.value());
            case TURN -> "turn " + entry.count();
            case SKIPPED -> "(" + Words.count(entry.count(), "turn") + " left out)";
            case LOOP_END ->
                (entry.name().equals(Entry.CUT_SHORT) ? "it got as far as " : "the loop ends after ")
                        + Words.count(entry.count(), "turn");
            case CALL ->
                entry.name() + "("
                        + String.join(
                                ", ", entry.values().stream().map(ValueText::of).toList()) + ")";
            case RETURN -> entry.values().isEmpty() ? "" : entry.name() + " returns " + ValueText.of(entry.value());
            case TEXTURE -> read(entry.value());
            case DISCARD -> "the fragment is discarded";
        };
    }

    private String read(Value texel) {
        TextureRead read = Reads.of(texel);
        List<Moment> origin = story.origin(texel);
        String writer = "";
        if (origin != null && origin.isEmpty()) {
            writer = ", which this frame has not written";
        } else if (origin != null) {
            Moment last = origin.get(origin.size() - 1);
            Fragment fragment = last.fragment();
            writer = ", from " + (fragment != null ? fragment.draw() : last.source() != null ? "a copy" : "a clear");
        }
        return read.sampler() + " at " + Words.numbers(read.coordinates(), ValueText.DIGITS)
                + (Double.isNaN(read.reference()) ? "" : " against depth " + Words.number(read.reference(), 5))
                + " gives " + ValueText.of(texel) + ": " + (read.outside() ? "outside, so " : "") + "texel " + read.x()
                + "," + read.y()
                + (read.coordinates().length > 2 ? "," + read.slice() : "") + " of level " + Words.number(read.lod(), 2)
                + writer;
    }

    private static List<String> format(List<Row> rows) {
        int labelWidth = 3;
        int codeWidth = 0;
        for (Row row : rows) {
            labelWidth = Math.max(labelWidth, row.label().length());
            codeWidth = row.code().length() > WIDEST_CODE
                    ? codeWidth
                    : Math.max(codeWidth, row.code().length());
        }
        List<String> lines = new ArrayList<>();
        for (Row row : rows) {
            String margin = " ".repeat(labelWidth + 2) + " | ";
            String code = " ".repeat(labelWidth + 2 - row.label().length()) + row.label() + " | " + row.code();
            String notes = String.join("; ", row.notes);
            int column = margin.length() + codeWidth + 2;
            if (code.length() + 2 <= column && column + 3 + notes.length() <= WIDEST_ROW) {
                lines.add(code + " ".repeat(column - code.length()) + "=> " + notes);
            } else {
                lines.add(code);
                lines.addAll(wrap(margin + "    => ", margin + "    => ", row.notes));
            }
        }
        return lines;
    }

    /** Puts as many items on each line as fit. */
    static List<String> wrap(String first, String others, List<String> items) {
        List<String> lines = new ArrayList<>();
        for (String item : items) {
            int last = lines.size() - 1;
            if (last >= 0 && lines.get(last).length() + 2 + item.length() <= WIDEST_ROW) {
                lines.set(last, lines.get(last) + "; " + item);
            } else {
                lines.add((last < 0 ? first : others) + item);
            }
        }
        return lines;
    }
}
