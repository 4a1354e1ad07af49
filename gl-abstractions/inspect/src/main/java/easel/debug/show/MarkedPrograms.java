package easel.debug.show;

import easel.gl.Exam;
import easel.gl.state.GlObject;
import easel.gl.state.LinkedProgram;
import easel.gl.state.Mirror;
import easel.gl.state.ProgramState;
import easel.shaders.language.Statement;
import easel.shaders.run.RunnableShader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Knows which of a scene's programs have a {@link Mark}, and what it watches in each. */
final class MarkedPrograms {
    /** The sources that a program had when it was last looked at. */
    private record Seen(String vertex, String fragment, boolean mayBeMarked) {}

    final Map<LinkedProgram, List<Watch>> watches = new HashMap<>();

    /** Why what is shown may be wrong. */
    final Set<String> doubts = new LinkedHashSet<>();

    /** The one mark, or the first of several; null if there is none. */
    @Nullable
    Mark mark;

    /** Why the mark cannot be shown; empty if it can. */
    String fault = "";

    private final Mirror mirror;
    private final WatchingPrograms programs;
    private final Map<LinkedProgram, Seen> seen = new HashMap<>();
    private int markedCount;

    MarkedPrograms(Mirror mirror, WatchingPrograms programs) {
        this.mirror = mirror;
        this.programs = programs;
    }

    /** Follows reloads and new programs. While nothing changes, it allocates nothing and calls no GL. */
    @SuppressWarnings("ReferenceEquality") // A source that was replaced is another object.
    void update() {
        boolean changed = false;
        int count = 0;
        for (int slot = 1; slot < mirror.objects.slotCount(); slot++) {
            if (mirror.objects.inSlot(slot) instanceof ProgramState state && !state.closed && state.linked != null) {
                LinkedProgram program = state.linked;
                Seen last = seen.get(program);
                if (last == null || last.vertex != program.vertexSource || last.fragment != program.fragmentSource) {
                    boolean marked = Mark.mayBeIn(program.vertexSource) || Mark.mayBeIn(program.fragmentSource);
                    last = new Seen(program.vertexSource, program.fragmentSource, marked);
                    seen.keySet().removeIf(old -> old.program.closed || old.program.linked != old);
                    seen.put(program, last);
                    changed |= marked;
                }
                count += last.mayBeMarked ? 1 : 0;
            }
        }
        if (changed || count != markedCount) {
            markedCount = count;
            programs.dropStale();
            read();
        }
    }

    private void read() {
        watches.clear();
        doubts.clear();
        List<Mark> marks = new ArrayList<>();
        for (GlObject object : mirror.objects.open()) {
            if (object instanceof ProgramState state && state.linked != null) {
                // If both stages include the line, the fragment shader's is the one that stays.
                read(state.linked, true, marks);
                read(state.linked, false, marks);
            }
        }
        mark = marks.isEmpty() ? null : marks.get(0);
        fault = marks.isEmpty() ? "" : faultOf(marks);
    }

    private void read(LinkedProgram program, boolean vertex, List<Mark> marks) {
        if (!Mark.mayBeIn(vertex ? program.vertexSource : program.fragmentSource)) {
            return;
        }
        RunnableShader shader = programs.shader(program, vertex);
        for (Mark found : Mark.in(shader.source().lines())) {
            if (marks.stream().noneMatch(found::isAt)) {
                marks.add(found);
            }
            Watch watch = Watch.at(shader, programs.sites(shader), found.line(), name -> true);
            if (watch != null) {
                watches.put(program, List.of(watch));
                noteLostUniforms(program, shader);
            }
        }
    }

    /** Of a shader in a Java string, a page knows only the uniforms that the browser has kept. */
    private void noteLostUniforms(LinkedProgram program, RunnableShader shader) {
        for (Statement global : shader.tree().globals()) {
            if (!program.knowsDeclarations
                    && global instanceof Statement.Declare declare
                    && declare.variable().storage().equals("uniform")
                    && declare.variable().isReachable()) {
                String name = declare.variable().name();
                if (program.uniforms.stream().noneMatch(uniform -> uniform.name.startsWith(name))) {
                    doubts.add(
                            "The browser has dropped the uniform " + name + ", which changes no output. It is 0 here.");
                }
            }
        }
    }

    private String faultOf(List<Mark> marks) {
        Mark first = marks.get(0);
        if (Exam.isOn()) {
            return "@Show is off, since this is an exam.";
        } else if (marks.size() > 1) {
            return "There is a second @Show at " + marks.get(1).line() + ", and only one value can be shown."
                    + "\nTry: remove one of them.";
        } else if (first.line().text().strip().startsWith("//")) {
            return "@Show is alone on its line.\nTry: put it at the end of the line that gives the value.";
        } else if (watches.isEmpty()) {
            return "@Show finds nothing to show. This line gives no value to a scalar, a vector or a matrix, or the"
                    + " shader never uses it.\nTry: put it after a line such as float d = dot(n, l);";
        } else if (!first.settings().isEmpty() && first.range() == null) {
            return "The range of @Show cannot be read.\nTry: write it as @Show(min = 0, max = 10), or leave it out.";
        }
        return "";
    }
}
