package easel.reload;

import easel.assets.ShaderCatalog;
import easel.gl.Gl;
import easel.gl.ShaderCode;
import easel.gl.checked.GlTools;
import easel.gl.state.GlObject;
import easel.gl.state.HandleTable;
import easel.gl.state.ProgramState;
import easel.gl.state.ShaderState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The stages that a scene has taken from its catalog, as the mirror knows them. */
final class LoadedShaders {
    private final Gl gl;
    /** Stages whose work was done in the constructor. New code in them would change nothing that is seen. */
    private final Set<ShaderState> spent = new HashSet<>();

    LoadedShaders(Gl gl) {
        this.gl = gl;
    }

    void setupEnded() {
        HandleTable<GlObject> objects = GlTools.of(gl).mirror().objects;
        for (int slot = 1; slot < objects.slotCount(); slot++) {
            if (objects.inSlot(slot) instanceof ShaderState stage) {
                spent.add(stage);
            }
        }
        List<ProgramState> programs = programs();
        for (ProgramState program : programs) {
            spent.removeAll(stagesOf(program));
        }
        for (ProgramState program : programs) {
            if (program.linked != null && program.linked.allSet) {
                spent.addAll(stagesOf(program));
            }
        }
    }

    /** Makes replacements of all that has new code, and says whether all of it can be swapped. */
    boolean prepare(ShaderCatalog old, ShaderCatalog catalog, Swap swap) {
        Map<ShaderState, ShaderCode> edited = new HashMap<>();
        for (ShaderState stage : stages()) {
            ShaderCode code = stage.code;
            if (code == null || !stage.prebuilt) {
                continue;
            }
            ShaderCode next = catalog.successorOf(code, old);
            if (next == null || !declareTheSame(code, next)) {
                return false;
            }
            if (!next.source().equals(code.source())) {
                if (spent.contains(stage)) {
                    return false;
                }
                edited.put(stage, next);
            }
            swap.onCommit(() -> {
                stage.code = next;
                stage.source = next.source();
            });
        }
        ProgramReplacements replacements = new ProgramReplacements(gl, edited, swap);
        for (ProgramState program : programs()) {
            if (!replacements.prepare(program)) {
                return false;
            }
        }
        return true;
    }

    /** The scene may have acted on these: through bindings, a block's layout, or a material's properties. */
    private static boolean declareTheSame(ShaderCode code, ShaderCode next) {
        return code.uniforms().equals(next.uniforms())
                && code.blocks().equals(next.blocks())
                && code.inputs().equals(next.inputs());
    }

    private Set<ShaderState> stages() {
        Set<ShaderState> stages = new HashSet<>(spent);
        for (GlObject object : GlTools.of(gl).mirror().objects.open()) {
            if (object instanceof ShaderState stage) {
                stages.add(stage);
            } else if (object instanceof ProgramState program) {
                stages.addAll(stagesOf(program));
            }
        }
        return stages;
    }

    private List<ProgramState> programs() {
        List<ProgramState> programs = new ArrayList<>();
        for (GlObject object : GlTools.of(gl).mirror().objects.open()) {
            if (object instanceof ProgramState program) {
                programs.add(program);
            }
        }
        return programs;
    }

    private static List<ShaderState> stagesOf(ProgramState program) {
        return program.vertex == null || program.fragment == null
                ? List.of()
                : List.of(program.vertex, program.fragment);
    }
}
