package easel.debug;

import easel.gl.Gl;
import easel.gl.state.GlObject;
import easel.gl.state.Mirror;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the mirror's objects by the driver's handles, which repeat from kind to kind. */
final class ObjectIndex {
    /** The letters that stand for objects in a call's signature, and their kinds. */
    private static final String LETTERS = "BVTSHPFRQ";

    private static final int[] KINDS = {
        Gl.BUFFER,
        Gl.VERTEX_ARRAY,
        Gl.TEXTURE,
        Gl.SAMPLER,
        Gl.SHADER,
        Gl.PROGRAM,
        Gl.FRAMEBUFFER,
        Gl.RENDERBUFFER,
        Gl.QUERY
    };

    private final Map<Integer, Map<Integer, GlObject>> byKind = new HashMap<>();

    /** The kind of object that a signature's letter stands for, or 0. */
    static int kindOf(char letter) {
        int index = LETTERS.indexOf(letter);
        return index < 0 ? 0 : KINDS[index];
    }

    void add(GlObject object) {
        byKind.computeIfAbsent(object.kind, kind -> new HashMap<>()).put(object.driverHandle, object);
    }

    void addOpen(Mirror mirror) {
        for (GlObject object : mirror.objects.open()) {
            add(object);
        }
    }

    @Nullable
    GlObject find(int kind, int driverHandle) {
        Map<Integer, GlObject> objects = byKind.get(kind);
        return objects == null ? null : objects.get(driverHandle);
    }
}
