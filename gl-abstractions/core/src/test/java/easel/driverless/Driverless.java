package easel.driverless;

import easel.Backend;
import easel.Gpu;
import easel.assets.AssetSource;
import easel.assets.Image;
import easel.gl.ActiveInfo;
import easel.gl.BlockLayout;
import easel.gl.Capabilities;
import easel.gl.Gl;
import easel.gl.ShaderValidator;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A backend for tests that need no pixels. Its driver accepts every call and draws nothing, so all that a scene is
 * told comes from Easel's own rules. Its only files are two black images, big.png and small.png.
 */
public final class Driverless implements Backend, AssetSource {
    /** The width and height of each image. */
    public static final Map<String, Integer> IMAGES = Map.of("big.png", 4, "small.png", 2);

    private static final int LIMIT = 16_384;

    private final Capabilities capabilities;
    private final List<String> hints = new ArrayList<>();
    private final Gl driver = (Gl) Proxy.newProxyInstance(
            Gl.class.getClassLoader(),
            new Class<?>[] {Gl.class},
            (proxy, method, arguments) -> answer(method, arguments));
    private final Declarations declarations = new Declarations();
    private final Map<Object, List<BlockLayout>> blocksByProgram = new HashMap<>();
    private int lastHandle;

    /** One whose GPU has every optional feature. */
    public Driverless() {
        this(new Capabilities("no driver", "3.0", true, true, 16));
    }

    public Driverless(Capabilities capabilities) {
        this.capabilities = capabilities;
    }

    /** The hints that scenes have been given, in order. */
    public List<String> hints() {
        return hints;
    }

    /** The innermost line of a trace that is a test's and not the library's, or null. */
    public static String sceneLine(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (isScenes(frame.getClassName())) {
                return "%s.%s(%s:%d)"
                        .formatted(
                                frame.getClassName(),
                                frame.getMethodName(),
                                frame.getFileName(),
                                frame.getLineNumber());
            }
        }
        return null;
    }

    private static boolean isScenes(String name) {
        try {
            return name.startsWith("easel.")
                    && !name.startsWith(Driverless.class.getPackageName())
                    && !Class.forName(name).getProtectionDomain().equals(Gpu.class.getProtectionDomain());
        } catch (ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }

    private Object answer(Method method, Object[] arguments) {
        return switch (method.getName()) {
            case "capabilities" -> capabilities;
            case "getInteger" -> (int) arguments[0] == Gl.GPU_DISJOINT ? 0 : LIMIT;
            case "checkFramebufferStatus" -> Gl.FRAMEBUFFER_COMPLETE;
            case "getError" -> 0;
            case "getShaderi", "getQueryObjecti" -> 1;
            case "linkProgram" -> blocksByProgram.put(arguments[0], declarations.linkedBlocks);
            case "getProgrami",
                    "getActiveUniform",
                    "getActiveUniformi",
                    "getActiveUniformBlockName",
                    "getActiveUniformBlocki" ->
                aboutProgram(method.getName(), blocksByProgram.get(arguments[0]), (int) arguments[1]);
            case "getShaderInfoLog", "getProgramInfoLog" -> "";
            case "getTransformFeedbackVarying" -> new ActiveInfo("every captured output", Gl.FLOAT_VEC2, 1);
            default -> method.getReturnType() == int.class ? ++lastHandle : null;
        };
    }

    /** Only blocks and their members are active. For all else, the rules go by the {@link Declarations}. */
    private static Object aboutProgram(String call, List<BlockLayout> blocks, int which) {
        List<ActiveInfo> members = new ArrayList<>();
        List<Integer> owners = new ArrayList<>();
        for (BlockLayout block : blocks) {
            for (BlockLayout.Member member : block.members()) {
                members.add(
                        new ActiveInfo(member.name(), member.type().glConstant(), Math.max(1, member.arrayLength())));
                owners.add(blocks.indexOf(block));
            }
        }
        return switch (call) {
            case "getActiveUniform" -> members.get(which);
            case "getActiveUniformi" -> owners.get(which);
            case "getActiveUniformBlockName" -> blocks.get(which).name();
            case "getActiveUniformBlocki" -> blocks.get(which).size();
            default ->
                Map.of(Gl.LINK_STATUS, 1, Gl.ACTIVE_UNIFORM_BLOCKS, blocks.size(), Gl.ACTIVE_UNIFORMS, members.size())
                        .getOrDefault(which, 0);
        };
    }

    @Override
    public Gl driver() {
        return driver;
    }

    @Override
    public ShaderValidator shaderValidator() {
        return declarations;
    }

    @Override
    public String sceneLine() {
        return sceneLine(new Throwable());
    }

    @Override
    public void hint(String message) {
        hints.add(message);
    }

    @Override
    public void lockPointer(boolean locked) {}

    @Override
    public AssetSource assets() {
        return this;
    }

    @Override
    public Collection<String> names() {
        return IMAGES.keySet();
    }

    @Override
    public byte[] bytes(String name) {
        return new byte[0];
    }

    @Override
    public Image image(String name) {
        int size = IMAGES.get(name);
        return new Image(size, size, new byte[4 * size * size]);
    }
}
