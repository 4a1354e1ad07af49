package easel.debug.show;

import easel.debug.ProbeProgram;
import easel.gl.Gl;
import easel.gl.state.LinkedProgram;
import easel.gl.state.ShaderState;
import easel.shaders.run.RunnableShader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads shaders, and builds the copies of programs that {@link WatchingSource} writes. It does each only once. */
final class WatchingPrograms {
    private final Gl gl;
    private final Map<List<String>, RunnableShader> shaders = new HashMap<>();
    private final Map<RunnableShader, List<Site>> sites = new HashMap<>();
    private final Map<List<Object>, ProbeProgram> programs = new HashMap<>();

    WatchingPrograms(Gl driver) {
        gl = driver;
    }

    RunnableShader shader(LinkedProgram program, boolean vertex) {
        ShaderState shader = vertex ? program.program.vertex : program.program.fragment;
        String name = shader != null ? shader.name() : program.program.name();
        String source = vertex ? program.vertexSource : program.fragmentSource;
        return shaders.computeIfAbsent(
                List.of(name, source),
                unused -> new RunnableShader(name, vertex ? Gl.VERTEX_SHADER : Gl.FRAGMENT_SHADER, source));
    }

    List<Site> sites(RunnableShader shader) {
        return sites.computeIfAbsent(shader, Sites::of);
    }

    /** The copy is not linked if, with what is added, it is past one of the GPU's limits. */
    ProbeProgram watching(LinkedProgram program, List<Watch> watches, int shrink) {
        return programs.computeIfAbsent(
                List.of(program, program.vertexSource, program.fragmentSource, watches, shrink),
                unused -> new ProbeProgram(
                        gl,
                        program,
                        WatchingSource.vertex(shader(program, true), watches, shrink),
                        WatchingSource.fragment(shader(program, false), watches, shrink)));
    }

    /** Forgets all but the copies that watch nothing and are up to date, which the next mark will need too. */
    void dropStale() {
        shaders.clear();
        sites.clear();
        programs.entrySet().removeIf(entry -> {
            LinkedProgram program = (LinkedProgram) entry.getKey().get(0);
            boolean stale = program.program.closed
                    || !entry.getKey()
                            .equals(List.of(program, program.vertexSource, program.fragmentSource, List.of(), 1));
            if (stale) {
                entry.getValue().delete();
            }
            return stale;
        });
    }

    void free() {
        programs.values().forEach(ProbeProgram::delete);
        programs.clear();
    }
}
