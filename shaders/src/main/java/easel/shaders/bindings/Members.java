package easel.shaders.bindings;

import easel.gl.GlslType;
import easel.shaders.language.Struct;
import easel.shaders.language.Symbol;
import easel.shaders.language.Type;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes the fields, their assignments and the setters of one class: a pair's, a block's or a struct's. */
final class Members {
    final StringBuilder fields = new StringBuilder();
    final StringBuilder assignments = new StringBuilder();
    final StringBuilder methods = new StringBuilder();
    final Names names = new Names();

    private final File file;
    private final String prefix;

    /** What the classes of one file share: where values are looked up, and the classes of its structs. */
    static final class File {
        private final String sourceType;
        private final String source;
        private final String handle;
        private final Map<Struct, String> structNames = new LinkedHashMap<>();
        private final Names classNames = new Names();
        private final StringBuilder structClasses = new StringBuilder();

        File(String sourceType, String source, String handle) {
            this.sourceType = sourceType;
            this.source = source;
            this.handle = handle;
        }

        String structClasses() {
            return structClasses.toString().replaceAll("(?m)^(?=.)", "    ");
        }

        private String classOf(Struct struct) {
            String name = structNames.get(struct);
            if (name == null) {
                name = classNames.unique(Names.pascalCase(struct.name()) + "Struct");
                structNames.put(struct, name);
                Members members = new Members(this, "name + \".", struct.members());
                structClasses.append("""

                        /** The members of one {@code %s}. */
                        public static final class %s {
                        %s
                            private %2$s(%s %s, String name) {
                        %s    }
                        %s}
                        """.formatted(
                        struct.name(), name, members.fields, sourceType, source, members.assignments, members.methods));
            }
            return name;
        }
    }

    /** {@code prefix} is the Java that comes before a member's name, up to and within an open string literal. */
    Members(File file, String prefix, Collection<Symbol> symbols) {
        this.file = file;
        this.prefix = prefix;
        symbols.forEach(this::add);
        if (methods.indexOf("(floats)") >= 0) {
            fields.append("    private final float[] floats = new float[12];\n");
        }
        if (methods.indexOf("ints[") >= 0) {
            fields.append("    private final int[] ints = new int[4];\n");
        }
    }

    private void add(Symbol symbol) {
        Type type = symbol.type();
        String wanted = Names.pascalCase(symbol.name());
        // Every object has getClass() already.
        String name = names.unique(type.struct() != null && wanted.equals("Class") ? "Class_" : wanted);
        String field = Character.toLowerCase(name.charAt(0)) + name.substring(1);
        String glslName = prefix + symbol.name() + "\"";
        String declared = "{@code " + type + " " + symbol.name() + "}";
        GlslType basic = type.basic();
        if (type.isArray()) {
            fields.append("    /** The length of " + declared + ". */\n    public static final int "
                    + names.unique(Names.constantCase(symbol.name()) + "_LENGTH") + " = " + type.arrayLength() + ";\n");
        }
        if (type.struct() != null) {
            String struct = file.classOf(type.struct());
            String maker = "new " + struct + "(" + file.source + ", ";
            if (type.isArray()) {
                elements(struct, field, glslName, type, "element -> " + maker + "element)");
                method(
                        "One element of " + declared,
                        struct + " get" + name + "(int index)",
                        "return " + field + "Elements.get(index);");
            } else {
                field(struct, field + "Value", maker + glslName + ")");
                method("The members of " + declared, struct + " get" + name + "()", "return " + field + "Value;");
            }
        } else if (basic != null) {
            field(file.handle, field + "Value", file.source + ".uniform(" + glslName + ")");
            if (type.isArray()) {
                elements(file.handle, field, glslName, type, file.source + "::uniform");
                Setter.ofArray(basic)
                        .ifPresent(way -> setter(declared + " from its start", name, "", way, field + "Value"));
                Setter.of(basic)
                        .forEach(way -> setter(
                                "one element of " + declared, name, "int index, ", way, field + "Elements.get(index)"));
            } else {
                Setter.of(basic).forEach(way -> setter(declared, name, "", way, field + "Value"));
            }
        }
    }

    private void elements(String elementType, String field, String glslName, Type type, String lookUp) {
        field(
                "BoundArray<" + elementType + ">",
                field + "Elements",
                "new BoundArray<>(" + glslName + ", " + type.arrayLength() + ", " + lookUp + ")");
    }

    private void setter(String what, String name, String index, Setter way, String handle) {
        method(
                "Sets " + what,
                "void set" + name + "(" + index + way.parameters() + ")",
                way.before() + handle + "." + way.call() + ";");
    }

    void field(String type, String name, String value) {
        fields.append("    private final " + type + " " + name + ";\n");
        assignments.append("        " + name + " = " + value + ";\n");
    }

    void method(String summary, String signature, String body) {
        methods.append("\n    /** " + summary + ". */\n    public " + signature + " {\n" + body.indent(8) + "    }\n");
    }
}
