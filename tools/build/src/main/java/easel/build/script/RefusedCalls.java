package easel.build.script;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.BasicBlock;
import org.teavm.model.CallLocation;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NullCheckInstruction;
import org.teavm.model.instructions.StringConstantInstruction;
import org.teavm.model.util.ProgramUtils;

/**
 * Refuses a scene's calls that would compile, but cannot give the JVM's result in a page. These methods cannot simply be
 * removed: the class library itself needs them, or only some arguments are a problem.
 */
final class RefusedCalls extends AbstractDependencyListener {
    private static final String ANYTHING = "";
    private static final String SYSTEM_IN = "java.lang.System.in";
    private static final String TAKES_A_PATTERN =
            "java.(lang.String.(split|matches|replaceAll|replaceFirst)|util.regex.Pattern.(compile|matches)|util.Scanner.useDelimiter)\\(";

    /**
     * @param calls matches the start of a method's name, as in {@link PortableAdvice}
     * @param argument is found in the first argument that is a constant string; its group 1 is shown
     */
    private record Refusal(Pattern calls, Pattern argument, String reason) {
        Refusal(String calls, String argument, String reason) {
            this(Pattern.compile(calls.replace(".", "\\.")), Pattern.compile(argument), reason);
        }
    }

    private static final List<Refusal> ALL = List.of(
            new Refusal(
                    "java.(lang.String.format|io.Print(Stream|Writer).(printf|format)|util.Formatter.format)",
                    "(?<!%)(?:%%)*(%[-#+ 0,(<\\d$.]*(?:[tT][a-zA-Z]|[aA]))",
                    "a page cannot format $1"),
            new Refusal(
                    TAKES_A_PATTERN,
                    "(?<!\\\\)(?:\\\\\\\\)*(\\\\(?:X|[Nb]\\{|[pP]\\{(?:In|java|\\w+=))|\\(\\?[a-z]*U)",
                    "a page's regular expressions have no $1"),
            new Refusal(
                    "java.lang.StrictMath.(a?(sin|cos|tan)|exp|log|pow|cbrt|hypot)",
                    ANYTHING,
                    "StrictMath promises every bit of this result, and browsers differ in the last one"),
            new Refusal(
                    "java.util.Locale.(<init>|getAvailableLocales)",
                    ANYTHING,
                    "a page knows only the locales that Locale has constants for"),
            new Refusal("java.text.NumberFormat.getCurrencyInstance", ANYTHING, "a page knows no currencies"),
            new Refusal(
                    "java.text.(DecimalFormat.toPattern|FieldPosition.get(Begin|End)Index)",
                    ANYTHING,
                    "a page's number formats do not describe their patterns or their results"),
            new Refusal(
                    "java.nio.(Char|Short|Int|Long|Float|Double)Buffer.(isDirect|put\\(IL)",
                    ANYTHING,
                    "a page has this method only for a ByteBuffer"),
            new Refusal(
                    "java.(nio.charset.Charset.forName|lang.String.(getBytes|<init>\\(\\[B)|io.(In|Out)putStream(Reader|Writer).<init>"
                            + "|util.Scanner.<init>\\(Ljava/io/InputStream;Ljava/lang/String)",
                    "(?i)^(?!(?:UTF-8|UTF-16[BL]E|UTF-16|US-ASCII|ISO-8859-1)$)(.+)",
                    "a page knows only the charsets of StandardCharsets, by their exact names, and not $1"),
            new Refusal(PortableAdvice.FILES, ANYTHING, "a page has none of this computer's files"),
            new Refusal(PortableAdvice.NETWORK, ANYTHING, "a page can reach few other sites"),
            new Refusal(PortableAdvice.WAITING, ANYTHING, "a page has one thread, which cannot wait"),
            new Refusal(PortableAdvice.REFLECTION, ANYTHING, "a page does not keep the names of its code"),
            new Refusal(
                    PortableAdvice.SETTINGS, ANYTHING, "a page has no terminal, and none of this computer's settings"));

    private final SceneClasses classes;

    RefusedCalls(SceneClasses classes) {
        this.classes = classes;
    }

    @Override
    public void methodReached(DependencyAgent agent, MethodDependency reached) {
        MethodReader method = reached.getMethod();
        if (method != null && method.getProgram() != null && isScenes(method.getOwnerName())) {
            find(
                    ProgramUtils.copy(method.getProgram()),
                    (call, reason, subject) -> agent.getDiagnostics()
                            .error(new CallLocation(method.getReference(), call.getLocation()), reason, subject));
        }
    }

    /** TeaVM makes a class for each method reference, and names it after the class and the method that it is in. */
    private boolean isScenes(String className) {
        return classes.isOwn(
                className.contains("$lambda$") ? className.substring(0, className.indexOf('$')) : className);
    }

    /** Hears of a refused call. {@code subject} is what to give {@link PortableAdvice} on. */
    interface Listener {
        void accept(InvokeInstruction call, String reason, String subject);
    }

    /** Reports each refused call of a method, with a reason that starts with the name of what it calls. */
    static void find(Program program, Listener refused) {
        Map<Variable, Object> known = new HashMap<>();
        List<InvokeInstruction> calls = new ArrayList<>();
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                note(instruction, known);
                if (instruction instanceof InvokeInstruction call) {
                    calls.add(call);
                }
            }
        }
        // Only a line's first error is shown, and the method that uses System.in says more than System.in alone.
        calls.sort(Comparator.comparing(RefusedCalls::givesSystemIn));
        for (InvokeInstruction call : calls) {
            String reason = reasonAgainst(call, known);
            if (reason != null) {
                String subject =
                        usesSystemIn(call, known) ? SYSTEM_IN : call.getMethod().toString();
                refused.accept(call, nameOf(call.getMethod()) + ": " + reason, subject);
            }
        }
    }

    /** When TeaVM compiles, it turns the field into a method. */
    private static boolean givesSystemIn(InvokeInstruction call) {
        return call.getMethod().toString().startsWith(SYSTEM_IN + "(");
    }

    private static boolean usesSystemIn(InvokeInstruction call, Map<Variable, Object> known) {
        return SYSTEM_IN.equals(known.get(call.getInstance()))
                || call.getArguments().stream().map(known::get).anyMatch(SYSTEM_IN::equals);
    }

    /** As a scene writes it, such as {@code Thread.sleep} or {@code new Scanner}. */
    private static String nameOf(MethodReference method) {
        String owner = method.getClassName().replaceFirst(".*\\.", "").replace('$', '.');
        return method.getName().equals("<init>") ? "new " + owner : owner + "." + method.getName();
    }

    private static void note(Instruction instruction, Map<Variable, Object> known) {
        if (instruction instanceof StringConstantInstruction text) {
            known.put(text.getReceiver(), text.getConstant());
        } else if (instruction instanceof IntegerConstantInstruction number) {
            known.put(number.getReceiver(), number.getConstant());
        } else if (instruction instanceof GetFieldInstruction read
                && read.getField().toString().equals(SYSTEM_IN)) {
            known.put(read.getReceiver(), SYSTEM_IN);
        } else if (instruction instanceof InvokeInstruction call && givesSystemIn(call) && call.getReceiver() != null) {
            known.put(call.getReceiver(), SYSTEM_IN);
        } else if (instruction instanceof AssignInstruction copy) {
            known.put(copy.getReceiver(), known.get(copy.getAssignee()));
        } else if (instruction instanceof NullCheckInstruction check) {
            known.put(check.getReceiver(), known.get(check.getValue()));
        }
    }

    private static @Nullable String reasonAgainst(InvokeInstruction call, Map<Variable, Object> known) {
        String name = call.getMethod().toString();
        if (usesSystemIn(call, known)) {
            return "it uses System.in, and a page has no terminal";
        }
        List<? extends Variable> arguments =
                name.startsWith("java.lang.String.formatted") ? List.of(call.getInstance()) : call.getArguments();
        if (name.startsWith("java.util.regex.Pattern.compile")
                && known.get(arguments.get(arguments.size() - 1)) instanceof Integer flags
                && (flags & (Pattern.CANON_EQ | Pattern.UNICODE_CHARACTER_CLASS)) != 0) {
            return "a page's regular expressions have no CANON_EQ or UNICODE_CHARACTER_CLASS";
        }
        String constant = arguments.stream()
                .map(known::get)
                .filter(String.class::isInstance)
                .findFirst()
                .map(String::valueOf)
                .orElse("");
        for (Refusal refusal : ALL) {
            if (refusal.calls.matcher(name).lookingAt()) {
                Matcher found = refusal.argument.matcher(constant);
                if (found.find()) {
                    return found.groupCount() == 0 ? refusal.reason : refusal.reason.replace("$1", found.group(1));
                }
            }
        }
        return null;
    }
}
