package easel.gl;

/** Every mistake that Easel reports, with the rule that it breaks and what to try. */
public enum Rule {
    SHADER_COMPILE(
            "Shader does not compile",
            "Shaders are GLSL ES 3.00.",
            "mend the first error; later ones often follow from it."),
    PROGRAM_LINK(
            "Shaders do not link",
            "The two stages must agree on all that they share.",
            "compare the two declarations."),
    DRIVER_ERROR("Driver error", "Easel should have caught this first.", "report it, with the scene."),
    ASSET_MISSING("Missing asset", "Assets come from the scene's folder and samples/assets.", "check the name."),
    ASSET_UNREADABLE(
            "Unreadable asset", "A file must be whole, and of a kind that Easel reads.", "save or download it again."),
    SHADER_PAIR(
            "Undeclared shader pair",
            "Pairs and variants are declared in the fragment shader, so that the build can check them.",
            "add the line shown.");

    private final String title;
    private final String statement;
    private final String advice;

    Rule(String title, String statement, String advice) {
        this.title = title;
        this.statement = statement;
        this.advice = advice;
    }

    /** The stable name that messages end with, such as {@code feedback-loop}. */
    public String id() {
        return name().toLowerCase(java.util.Locale.ROOT).replace('_', '-');
    }

    /** The mistake in a few words. */
    public String title() {
        return title;
    }

    /** The rule itself. */
    public String statement() {
        return statement;
    }

    /** What to try. */
    public String advice() {
        return advice;
    }

    /** An exception for this mistake. {@code what} says what happened, with names and values. */
    public EaselException broken(String what) {
        return new EaselException(this, what);
    }
}
