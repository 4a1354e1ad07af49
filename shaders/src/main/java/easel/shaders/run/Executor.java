package easel.shaders.run;

import easel.shaders.language.Expression;
import easel.shaders.language.ShaderTree;
import easel.shaders.language.Statement;
import easel.shaders.language.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs statements and calls. A lane that takes another path than its neighbors is inactive until they meet again. */
final class Executor {
    /** Even a full journal takes this many turns of each loop. */
    private static final int TURNS_KEPT = 2;

    private static final int MOST_TURNS_KEPT = 4096;

    private final Machine machine;
    private final Journal journal;
    private final ShaderTree tree;
    private final Evaluator evaluator;
    /** The lanes that wait for the end of the innermost loop or switch, and for the end of the present turn. */
    private int broken;

    private int continued;
    /** What the present function returns, in each lane. */
    private @Nullable Value[] results;

    Executor(Machine machine, ShaderTree tree, Operations operations, Function<Symbol, Slot[]> outside) {
        this.machine = machine;
        this.tree = tree;
        journal = machine.journal;
        results = new Value[machine.lanes];
        evaluator = new Evaluator(machine, operations, this::call, outside);
    }

    void runMain() {
        for (Statement global : tree.globals()) {
            if (global instanceof Statement.Declare declaration
                    && declaration.variable().storage().isEmpty()) {
                declare(declaration);
            }
        }
        run(tree.main().body());
    }

    private void run(List<Statement> statements) {
        for (int i = 0; i < statements.size() && machine.active != 0; i++) {
            run(statements.get(i));
        }
    }

    private void run(Statement statement) {
        if (statement instanceof Statement.Declare declaration) {
            declare(declaration);
        } else if (statement instanceof Statement.Evaluate alone) {
            evaluate(alone.expression());
        } else if (statement instanceof Statement.If branch) {
            branch(branch);
        } else if (statement instanceof Statement.Loop loop) {
            loop(loop);
        } else if (statement instanceof Statement.Switch choice) {
            choose(choice);
        } else if (statement instanceof Statement.Jump jump) {
            jump(jump);
        }
    }

    private Value[] evaluate(Expression expression) {
        machine.statement = machine.source.line(expression.first());
        return evaluator.evaluate(expression);
    }

    private void note(Entry.Kind kind, SourceLine line, String name, List<Value> values, int count) {
        if (machine.isFollowing()) {
            journal.add(kind, line, name, values, count);
        }
    }

    private Value[] declare(Statement.Declare declaration) {
        Symbol variable = declaration.variable();
        machine.statement = machine.source.line(declaration.token());
        Expression initializer = declaration.value();
        if (initializer == null) {
            Value[] zeros = machine.inEveryLane(Machine.unset(variable, machine.statement));
            machine.spend(1 + zeros[0].size() / 16);
            machine.bind(variable, zeros);
            return zeros;
        }
        Value[] values =
                machine.named(variable.name(), Precision.of(variable.precision()), evaluator.evaluate(initializer));
        Slot[] slots = machine.bind(variable, values);
        if (machine.isFollowing()) {
            journal.assigned(slots[machine.followed], machine.statement);
        }
        return values;
    }

    private void branch(Statement.If branch) {
        Value[] condition = evaluate(branch.condition());
        note(Entry.Kind.BRANCH, machine.source.line(branch.token()), "if", List.of(condition[machine.followed]), 0);
        int isTrue = machine.whereTrue(condition);
        int others = machine.active & ~isTrue;
        machine.active &= isTrue;
        run(branch.ifTrue());
        int through = machine.active;
        machine.active = others;
        run(branch.ifFalse());
        machine.active |= through;
    }

    private void loop(Statement.Loop loop) {
        SourceLine line = machine.source.line(loop.token());
        int outerBroken = broken;
        int outerContinued = continued;
        boolean followed = machine.isFollowing();
        int turns = 0;
        int kept = -1;
        String ending = Entry.CUT_SHORT;
        broken = 0;
        try {
            for (boolean tests = loop.testsFirst(); goesOn(tests ? loop.test() : null); tests = true) {
                if (machine.isFollowing()) {
                    if (turns >= (journal.isFull() ? TURNS_KEPT : MOST_TURNS_KEPT) && !journal.isSkipping()) {
                        kept = turns;
                        journal.startSkipping();
                    }
                    journal.add(Entry.Kind.TURN, line, "", List.of(), ++turns);
                }
                continued = 0;
                run(loop.body());
                machine.active |= continued;
                if (loop.step() != null && machine.active != 0) {
                    evaluate(loop.step());
                }
            }
            ending = "";
        } finally {
            // A discard, or the end of the time allowed, leaves the loop too.
            if (kept >= 0) {
                journal.endSkipping(line, turns - kept);
            }
            if (followed) {
                journal.add(Entry.Kind.LOOP_END, line, ending, List.of(), turns);
            }
        }
        machine.active = broken;
        broken = outerBroken;
        continued = outerContinued;
    }

    /** Takes the lanes that fail a loop's test out of the loop, and says whether any is left. */
    private boolean goesOn(@Nullable Statement test) {
        machine.spend(1);
        if (test != null && machine.active != 0) {
            int isTrue = machine.whereTrue(
                    test instanceof Statement.Declare declaration
                            ? declare(declaration)
                            : evaluate(((Statement.Evaluate) test).expression()));
            broken |= machine.active & ~isTrue;
            machine.active &= isTrue;
        }
        return machine.active != 0;
    }

    private void choose(Statement.Switch choice) {
        Value[] selector = evaluate(choice.selector());
        note(Entry.Kind.BRANCH, machine.source.line(choice.token()), "switch", List.of(selector[machine.followed]), 0);
        int entered = machine.active;
        int unmatched = entered;
        int[] matches = new int[choice.body().size()];
        for (int i = 0; i < matches.length; i++) {
            if (choice.body().get(i) instanceof Statement.Label label && label.value() != null) {
                double value = evaluator.evaluate(label.value())[0].get(0);
                for (int lane = 0; lane < machine.lanes; lane++) {
                    matches[i] |= selector[lane].get(0) == value ? entered & (1 << lane) : 0;
                }
                unmatched &= ~matches[i];
            }
        }
        int outerBroken = broken;
        broken = 0;
        machine.active = 0;
        for (int i = 0; i < matches.length; i++) {
            Statement statement = choice.body().get(i);
            machine.active |= matches[i];
            if (statement instanceof Statement.Label label && label.value() == null) {
                machine.active |= unmatched;
                unmatched = 0;
            } else if (machine.active != 0) {
                run(statement);
            }
        }
        machine.active |= broken | unmatched;
        broken = outerBroken;
    }

    private void jump(Statement.Jump jump) {
        switch (machine.source.token(jump.token()).text()) {
            case "break" -> broken |= machine.active;
            case "continue" -> continued |= machine.active;
            case "discard" -> {
                if (machine.isFollowing()) {
                    journal.entries.add(new Entry(
                            Entry.Kind.DISCARD, machine.source.line(jump.token()), journal.depth, "", List.of(), 0));
                    throw new Stop(null);
                }
                // A discarded neighbor runs on, for the derivatives, if there are any.
                return;
            }
            default -> giveBack(jump.value());
        }
        machine.active = 0;
    }

    private void giveBack(@Nullable Expression result) {
        if (result != null) {
            Value[] values = evaluate(result);
            for (int lane = 0; lane < values.length; lane++) {
                results[lane] = machine.isActive(lane) || results[lane] == null ? values[lane] : results[lane];
            }
        }
    }

    private Value[] call(Expression call) {
        ShaderTree.Definition function = Objects.requireNonNull(tree.callees().get(call.first()));
        SourceLine line = machine.source.line(call.first());
        List<Places.@Nullable Place> targets = passArguments(call, function, line);
        SourceLine statement = machine.statement;
        int active = machine.active;
        @Nullable Value[] outerResults = results;
        results = new Value[machine.lanes];
        journal.depth++;
        machine.spend(1);
        run(function.body());
        journal.depth--;
        machine.active = active;
        machine.statement = statement;
        Value[] values = new Value[machine.lanes];
        for (int lane = 0; lane < values.length; lane++) {
            Value result = results[lane];
            values[lane] = result != null
                    ? result
                    : new Value(
                            Value.Kind.UNSET,
                            function.name(),
                            call.type(),
                            new double[call.type().size()],
                            line);
        }
        results = outerResults;
        Value result = values[machine.followed];
        note(Entry.Kind.RETURN, line, function.name(), result.size() == 0 ? List.of() : List.of(result), 0);
        for (int i = 0; i < targets.size(); i++) {
            Places.Place target = targets.get(i);
            if (target != null) {
                Places.Place parameter =
                        evaluator.places.whole(function.parameters().get(i));
                evaluator.places.write(target, evaluator.places.read(parameter, line));
            }
        }
        return values;
    }

    /** Returns where each {@code out} parameter is to be copied to. */
    private List<Places.@Nullable Place> passArguments(
            Expression call, ShaderTree.Definition function, SourceLine line) {
        List<Places.@Nullable Place> targets = new ArrayList<>();
        List<Value[]> arguments = new ArrayList<>();
        List<Value> shown = new ArrayList<>();
        for (Symbol parameter : function.parameters()) {
            Expression argument = call.operand(targets.size());
            Places.Place target = parameter.storage().endsWith("out") ? evaluator.places.target(argument) : null;
            Value[] values;
            if (parameter.storage().equals("out")) {
                values = machine.inEveryLane(Machine.unset(parameter, machine.source.line(parameter.at())));
            } else {
                Value[] given = target == null ? evaluator.evaluate(argument) : evaluator.places.read(target, line);
                values = machine.named(parameter.name(), Precision.of(parameter.precision()), given);
                shown.add(values[machine.followed]);
            }
            targets.add(target);
            arguments.add(values);
        }
        // An argument may call the same function, so no parameter is set before all are known.
        for (int i = 0; i < arguments.size(); i++) {
            machine.bind(function.parameters().get(i), arguments.get(i));
        }
        note(Entry.Kind.CALL, line, function.name(), shown, 0);
        return targets;
    }
}
