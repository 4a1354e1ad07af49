package easel.shaders.language;

import easel.shaders.language.Expression.Purity;
import easel.shaders.preprocessor.Token;
import easel.shaders.source.Fatal;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads declarations of variables, and hands on those of functions and blocks. */
final class DeclarationParser {
    final Sizes sizes = new Sizes();

    private final Compilation unit;
    private final BlockParser blocks;
    private final FunctionParser functions;
    private final StorageRules rules;

    /** What the variables of one declaration share; {@code token} is the first of their type. */
    record Shared(Qualifiers qualifiers, Type type, String precision, int token) {}

    DeclarationParser(Compilation unit) {
        this.unit = unit;
        blocks = new BlockParser(unit);
        functions = new FunctionParser(unit);
        rules = new StorageRules(unit);
    }

    /** Whether the statement that comes next is a declaration, and no expression. */
    boolean atDeclaration() {
        Cursor in = unit.in;
        if (unit.types.atNamedType()) {
            return !in.token(in.afterBrackets(in.position() + 1)).is("(");
        }
        return in.at("struct")
                || in.at("precision")
                || QualifierParser.startsAt(in.peek())
                // Two names in a row are a declaration whose type is misspelt.
                || (Vocabulary.isName(in.peek())
                        && unit.scopes.find(in.peek().text()) == null
                        && Vocabulary.isName(in.token(in.position() + 1)));
    }

    void declaration() {
        Cursor in = unit.in;
        int first = in.position();
        if (in.at(";")) {
            throw new Fatal(in.peek().at(), "a ';' cannot stand alone outside a function. Remove it");
        } else if (in.accept("precision")) {
            unit.types.precisionStatement();
            unit.desktop.replace(first, in.position(), unit.scopes.isGlobal() ? "" : ";");
            hide(first);
            return;
        }
        Qualifiers qualifiers = QualifierParser.read(unit);
        boolean qualified = in.position() > first;
        boolean atName = Vocabulary.isName(in.peek()) && !unit.types.atNamedType();
        Token afterName = in.token(in.position() + 1);
        if (qualified && in.at(";")) {
            blocks.defaults(qualifiers, first);
            hide(first);
        } else if (qualified && atName && afterName.is("{")) {
            blocks.block(qualifiers, first);
        } else if (qualified && atName && afterName.is(";")) {
            rules.checkInvariantStatement(qualifiers, in.take());
            hide(first);
        } else {
            Shared shared = shared(qualifiers);
            if (Vocabulary.isName(in.peek()) && in.token(in.position() + 1).is("(")) {
                functions.function(shared);
            } else {
                variables(shared, first);
            }
        }
    }

    /** The declaration that a loop may have as its condition. Returns its value if it declares a constant. */
    @Nullable
    Expression condition() {
        Shared shared = shared(QualifierParser.read(unit));
        rules.checkQualifiers(shared);
        if (!unit.in.token(unit.in.position() + 1).is("=")) {
            unit.in.expectName();
            throw unit.in.unexpected("'='");
        }
        Expression value = variable(shared);
        return shared.qualifiers.is("const") ? value : null;
    }

    private Shared shared(Qualifiers qualifiers) {
        int token = unit.in.position();
        Type type = unit.types.specifier();
        return new Shared(qualifiers, type, unit.types.precision(qualifiers, type, token), token);
    }

    private void variables(Shared shared, int first) {
        Cursor in = unit.in;
        rules.checkQualifiers(shared);
        if (in.at(";") || in.at(",")) {
            if (shared.type.arrayLength() == Type.UNSIZED) {
                unit.faults.error(shared.token, "an array needs a size or an initializer");
            }
            rules.checkInterfaceType(shared.qualifiers, shared.type, shared.token, false);
            if (in.at(";")) {
                hideAllButStruct(shared, first);
                return;
            }
            unit.restatement.replace(in.position(), "");
        } else {
            variable(shared);
        }
        while (in.accept(",")) {
            if (shared.qualifiers.location() >= 0) {
                unit.faults.error(in.last(), "a location can be given to only one variable. Declare each on its own");
            }
            variable(shared);
        }
        in.expect(";");
    }

    /** Returns its initializer. */
    private @Nullable Expression variable(Shared shared) {
        Cursor in = unit.in;
        int nameToken = in.expectName();
        Type type = unit.types.withArraySize(shared.type);
        Expression value = null;
        if (in.at("=")) {
            in.take();
            value = unit.expressions.assignment();
            unit.statements.finish(value, 2);
            if (type.arrayLength() == Type.UNSIZED && value.type().isArray()) {
                type = type.array(value.type().arrayLength());
            }
            Conversions.explain(unit, nameToken, value, type);
        }
        Symbol symbol = unit.symbol(Symbol.Kind.VARIABLE, nameToken, type);
        symbol.qualifiers = shared.qualifiers;
        symbol.precision = shared.precision;
        symbol.local = !unit.scopes.isGlobal();
        checkValue(symbol, nameToken, value);
        unit.declare(symbol, nameToken);
        unit.tree.add(new Statement.Declare(nameToken, symbol, value));
        if (value == null && symbol.qualifiers.storage().isEmpty()) {
            unit.zeros.initialize(symbol, shared);
            unit.earlyReads.watch(symbol);
        } else if (symbol.qualifiers.is("out")) {
            unit.earlyReads.watch(symbol);
        }
        if (symbol.qualifiers.is("uniform")) {
            Sizes.checkUniform(symbol);
        } else {
            sizes.addPrivate(symbol);
        }
        rules.add(symbol, nameToken);
        return value;
    }

    private void checkValue(Symbol symbol, int nameToken, @Nullable Expression value) {
        Qualifiers qualifiers = symbol.qualifiers;
        String name = "'" + symbol.name() + "'";
        if (value == null) {
            if (symbol.type().arrayLength() == Type.UNSIZED) {
                unit.faults.error(nameToken, "the array " + name + " needs a size or an initializer");
            }
        } else if (!qualifiers.isPlain(Set.of("const"))) {
            unit.faults.error(
                    nameToken,
                    name + " cannot have an initializer. "
                            + (qualifiers.is("uniform") ? "Set it from Java, or make it a const" : "Remove it"));
        } else if (qualifiers.is("const") && !value.isConstant()) {
            unit.faults.error(nameToken, name + " is a const, but its value is not constant. Remove the word const");
        } else if (unit.scopes.isGlobal() && value.purity().compareTo(Purity.FIXED) > 0) {
            unit.faults.error(
                    nameToken, name + " is global, so its initializer must be constant. Assign its value in main");
        } else if (qualifiers.is("const")) {
            symbol.constant = true;
            symbol.constantValue = value;
            unit.constants.defineVariable(symbol, value);
        } else {
            unit.loops.noteInitializer(symbol, value);
        }
    }

    /** glslang refuses some declarations that declare no variable, such as {@code float[2];}. */
    private void hideAllButStruct(Shared shared, int first) {
        if (!unit.in.token(shared.token).is("struct")) {
            hide(first);
            return;
        }
        int closing = unit.in.last();
        while (!unit.in.token(closing).is("}")) {
            closing--;
        }
        unit.restatement.erase(first, shared.token - 1);
        unit.restatement.erase(closing + 1, unit.in.last());
        unit.in.expect(";");
    }

    /** Ends a declaration that has been validated in full, and keeps it from glslang. */
    private void hide(int first) {
        unit.restatement.replace(first, unit.in.expect(";"), unit.scopes.isGlobal() ? "" : ";");
    }
}
