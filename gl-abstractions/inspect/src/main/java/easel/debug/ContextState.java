package easel.debug;

import easel.gl.Gl;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The bindings and render state at some point of a replay, kept as the last call that set each. */
final class ContextState {
    private record Setting(Call call, int unit) {}

    /** In the order in which they were made, since one call can overwrite part of another. */
    private final Map<String, Setting> settings = new LinkedHashMap<>();

    private int unit = Gl.TEXTURE0;

    void clear() {
        settings.clear();
    }

    void follow(Call call) {
        if (call.name().equals("activeTexture")) {
            unit = call.intArgument(0);
        }
        String key = keyOf(call);
        if (key != null) {
            settings.remove(key);
            settings.put(key, new Setting(call, unit));
        }
    }

    void send(Gl gl, Call.Handles handles) {
        for (Setting setting : settings.values()) {
            if (setting.call().name().equals("bindTexture")) {
                gl.activeTexture(setting.unit());
            }
            setting.call().run(gl, handles);
        }
        gl.activeTexture(unit);
    }

    void sendBuffers(Gl gl, Call.Handles handles) {
        for (Setting setting : settings.values()) {
            Call call = setting.call();
            if (call.name().startsWith("bindBuffer") && call.intArgument(0) != Gl.UNIFORM_BUFFER) {
                call.run(gl, handles);
            }
        }
    }

    /** Names what a call sets, or gives null if that is no part of the context. */
    private @Nullable String keyOf(Call call) {
        String name = call.name();
        return switch (name) {
            case "useProgram",
                    "bindVertexArray",
                    "bindRenderbuffer",
                    "viewport",
                    "scissor",
                    "cullFace",
                    "frontFace",
                    "depthFunc",
                    "depthMask",
                    "depthRangef",
                    "polygonOffset",
                    "colorMask",
                    "blendFuncSeparate",
                    "blendEquationSeparate",
                    "blendColor",
                    "clearColor",
                    "clearDepthf",
                    "clearStencil" -> name;
            case "bindFramebuffer", "bindSampler", "stencilFuncSeparate", "stencilOpSeparate", "stencilMaskSeparate" ->
                name + call.intArgument(0);
            case "bindBuffer" -> call.intArgument(0) == Gl.ELEMENT_ARRAY_BUFFER ? null : name + call.intArgument(0);
            case "enable", "disable" -> "stage" + call.intArgument(0);
            case "bindBufferBase", "bindBufferRange" -> "numbered" + call.intArgument(0) + " " + call.intArgument(1);
            case "bindTexture" -> name + call.intArgument(0) + " " + unit;
            default -> null;
        };
    }
}
