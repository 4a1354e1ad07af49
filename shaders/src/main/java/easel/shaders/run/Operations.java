package easel.shaders.run;

import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.shaders.language.Type;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Applies operators, constructors and built-in functions in every lane, and notes the followed lane's result. */
final class Operations {
    /** Each is a round trip to the GPU. */
    private static final int MOST_QUESTIONS = 5000;

    /** The functions whose last digits, or whose results outside their domain, differ most between GPUs. */
    private static final Set<String> INEXACT = Set.of(
            "sin",
            "cos",
            "tan",
            "asin",
            "acos",
            "atan",
            "sinh",
            "cosh",
            "tanh",
            "asinh",
            "acosh",
            "atanh",
            "pow",
            "exp",
            "log",
            "exp2",
            "log2",
            "sqrt",
            "inversesqrt",
            "normalize",
            "round",
            "smoothstep",
            "dFdx",
            "dFdy",
            "fwidth");

    private final Machine machine;
    private final @Nullable Resources resources;
    private final Accuracy accuracy;
    private int questions;

    /** There are no resources for a constant expression. */
    Operations(Machine machine, @Nullable Resources resources, Accuracy accuracy) {
        this.machine = machine;
        this.resources = resources;
        this.accuracy = accuracy;
    }

    Value[] one(Scalar scalar) {
        GlslType type = scalar == Scalar.FLOAT ? GlslType.FLOAT : scalar == Scalar.INT ? GlslType.INT : GlslType.UINT;
        return machine.inEveryLane(
                new Value(Value.Kind.CONSTANT, "", Type.of(type), new double[] {1}, machine.statement));
    }

    /** Each of the operands is a value for each lane. */
    Value[] operate(String sign, Type type, int token, Value[]... operands) {
        Value[][] lanes = byLane(operands);
        Value[] values =
                make(Value.Kind.OPERATOR, sign, type, token, lanes, lane -> Operators.apply(sign, lanes[lane], type));
        return note(values, lanes, Undefined.inOperator(sign, lanes[machine.followed]));
    }

    Value[] construct(Type type, int token, Value[][] arguments) {
        Value[][] lanes = byLane(arguments);
        int[] picks = Constructors.picks(type, lanes[0]);
        Value[] values = make(
                Value.Kind.CONSTRUCTOR,
                type.name(),
                type,
                token,
                lanes,
                lane -> Constructors.numbers(type, lanes[lane], picks));
        values[machine.followed].picks = machine.isFollowing() ? picks : null;
        return note(values, lanes, Undefined.inConstructor(type, lanes[machine.followed]));
    }

    Value[] call(String name, Type type, int token, Value[]... arguments) {
        Value[][] lanes = byLane(arguments);
        if (name.startsWith("tex")) {
            return sample(name, type, token, lanes);
        }
        boolean multiplies = accuracy.squares() && name.equals("pow") && isSmallPower(lanes[0][1]);
        double[][] asked = accuracy.asksGpu()
                        && resources != null
                        && INEXACT.contains(name)
                        && !multiplies
                        && questions++ < MOST_QUESTIONS
                ? resources.ask(name, lanes, Machine.basic(type))
                : null;
        boolean derivative = name.startsWith("dF") || name.equals("fwidth");
        IntFunction<double[]> result = asked != null
                ? lane -> asked[lane]
                : derivative
                        ? lane -> derivative(name, arguments[0], lane)
                        : lane -> Functions.apply(multiplies ? Functions.WHOLE_POWER : name, lanes[lane], type);
        Value[] values = make(Value.Kind.FUNCTION, name, type, token, lanes, result);
        boolean apart = derivative && machine.active != machine.allLanes;
        return note(values, lanes, apart ? Undefined.APART : Undefined.inFunction(name, lanes[machine.followed]));
    }

    private Value[] sample(String name, Type type, int token, Value[][] lanes) {
        Resources textures = Objects.requireNonNull(resources);
        if (questions++ >= MOST_QUESTIONS) {
            throw new Stop("it reads textures more than " + MOST_QUESTIONS + " times, at " + machine.statement);
        }
        double[][] texels = textures.sample(name, lanes, Machine.basic(type));
        boolean reads = !name.equals("textureSize");
        Value[] values = make(
                reads ? Value.Kind.TEXTURE : Value.Kind.FUNCTION,
                name,
                type,
                token,
                lanes,
                lane -> texels[lane].clone());
        Value texel = values[machine.followed];
        String undefined = null;
        if (reads && machine.isFollowing()) {
            Value sampler = lanes[machine.followed][0];
            TextureRead read = textures.locate(name, sampler.origin(0).value().name(), lanes, machine.followed);
            texel.read = read;
            machine.journal.add(Entry.Kind.TEXTURE, texel.line(), read.sampler(), List.of(texel), 0);
            undefined = name.startsWith("texelFetch") && read.outside() ? "a texel outside the texture" : null;
        }
        note(values, lanes, undefined);
        texel.precision = lanes[machine.followed][0].precision;
        return values;
    }

    private Value[][] byLane(Value[][] operands) {
        Value[][] lanes = new Value[machine.lanes][operands.length];
        for (int lane = 0; lane < lanes.length; lane++) {
            for (int i = 0; i < operands.length; i++) {
                lanes[lane][i] = operands[i][lane];
            }
        }
        return lanes;
    }

    /** Lanes that have the very same operands share one result, as all do for a loop's counter. */
    private Value[] make(
            Value.Kind kind, String name, Type type, int token, Value[][] lanes, IntFunction<double[]> result) {
        Value[] values = new Value[lanes.length];
        SourceLine line = machine.source.line(token);
        boolean shares = kind != Value.Kind.TEXTURE && !name.startsWith("dF") && !name.equals("fwidth");
        for (int i = 0; i < lanes.length; i++) {
            int lane = i ^ machine.followed;
            if (i > 0 && shares && areSame(lanes[lane], lanes[machine.followed])) {
                values[lane] = values[machine.followed];
            } else {
                values[lane] = new Value(kind, name, type, result.apply(lane), line);
                machine.spend(1 + values[lane].size() / 4);
                if (accuracy.noise() != 0 && kind != Value.Kind.CONSTRUCTOR) {
                    blur(values[lane]);
                }
            }
        }
        return values;
    }

    private Value[] note(Value[] values, Value[][] lanes, @Nullable String undefined) {
        if (machine.isFollowing()) {
            Value value = values[machine.followed];
            value.undefined = undefined;
            for (Value operand : lanes[machine.followed]) {
                value.precision = value.precision.or(operand.precision);
            }
            machine.journal.operation(value, lanes[machine.followed]);
        }
        return values;
    }

    private void blur(Value value) {
        String name = value.name();
        if (Machine.scalar(value) != Scalar.FLOAT) {
            return;
        }
        double part = INEXACT.contains(name) ? 0x1p-19 : 0x1p-22;
        double amount = name.equals("sin") || name.equals("cos")
                ? 0x1p-21
                : name.equals("asin") || name.equals("acos") || name.equals("atan") ? 0x1p-13 : 0;
        for (int i = 0; i < value.size(); i++) {
            value.numbers[i] = accuracy.blur(value.numbers[i], part, amount);
        }
    }

    private static boolean areSame(Value[] some, Value[] others) {
        for (int i = 0; i < some.length; i++) {
            if (some[i] != others[i]) {
                return false;
            }
        }
        return true;
    }

    private static boolean isSmallPower(Value power) {
        for (int i = 0; i < power.size(); i++) {
            double number = power.get(i);
            if (power.origin(i).value().kind() != Value.Kind.CONSTANT || number != Math.rint(number) || number > 4) {
                return false;
            }
        }
        return true;
    }

    private static double[] derivative(String name, Value[] quad, int lane) {
        double[] numbers = new double[quad[0].size()];
        for (int i = 0; quad.length > 1 && i < numbers.length; i++) {
            float across = (float) (quad[lane | 1].get(i) - quad[lane & 2].get(i));
            float up = (float) (quad[lane | 2].get(i) - quad[lane & 1].get(i));
            numbers[i] = name.equals("dFdx") ? across : name.equals("dFdy") ? up : Math.abs(across) + Math.abs(up);
        }
        return numbers;
    }
}
