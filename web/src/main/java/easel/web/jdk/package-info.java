/**
 * Corrections to TeaVM's class library, so that a page gets the results that the JVM gives. The subpackages follow
 * those of {@code java}, and the compiler finds each correction by its name. A page holds only those that it reaches.
 *
 * <p>{@code easel.web.jdk.util.JvmHashMap} <b>replaces</b> {@code java.util.HashMap} whole, with its nested classes.
 * It is ordinary Java, written against the JDK's own types.
 *
 * <p>{@code easel.web.jdk.lang.MathPatch} <b>patches</b> {@code java.lang.Math}:
 *
 * <pre>{@code
 * final class MathPatch {
 *     public static int round(float value) { ... }       // replaces TeaVM's method, or adds one that it lacks
 *     private static native double originalPow(double a, double b);     // TeaVM's own pow, under another name
 *     public static native double sqrt(double value);    // TeaVM's method, declared only so that it can be called
 *     @Refused public static native double scalb(double value, int power);      // removed
 * }
 * }</pre>
 *
 * <p>A patch's members move into the class that it patches, and in this package both names mean that class. So a patch
 * may have instance methods and lambdas, and may extend its class or its interface to call the public methods. An abstract
 * method is only declared, as a native one is. A field is the class's own if that has one of the same name, and is added
 * if not. A patch's constructors are ignored, and it may have no static initializer. Put {@code @JSBody} methods and
 * tables in ordinary classes beside it.
 */
@NullMarked
package easel.web.jdk;

import org.jspecify.annotations.NullMarked;
