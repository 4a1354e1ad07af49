package easel.build.web;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lets a browser keep an object's fields inside the object. V8 makes room for as many as it sees assigned to
 * {@code this}, in a constructor and in those that it inherits from, and puts any beyond about ten in a second block of
 * memory. TeaVM assigns them through an alias, and does not link the constructors.
 */
final class InlineFields {
    /** Such as {@code {let a=this;Q.call(a);a.lS=null;a.mK=0;}}. */
    private static final Pattern ALIASED =
            Pattern.compile("\\{let a=this;([\\w$]+)\\.call\\(a\\);((?:a\\.[\\w$]+=[\\w$.]+;)++)}");

    private static final String INHERITING = "cls.prototype=Object.create(m.parent.prototype);";

    private InlineFields() {}

    /** Takes minified code on one line. */
    static String in(String code) {
        return ALIASED.matcher(code)
                .replaceAll(constructor -> Matcher.quoteReplacement("{" + constructor.group(1) + ".call(this)"
                        + (";" + constructor.group(2)).replace(";a.", ";this.") + "}"))
                .replace(INHERITING, INHERITING + "Object.setPrototypeOf(cls,m.parent);");
    }
}
