/**
 * Easel's passes in the TeaVM compiler. They run on the JVM, and change classes on their way to JavaScript. A pass is here
 * only if a page needs it for right results, or if it gains 5% in speed or size. Its Javadoc gives the reason or the figure.
 *
 * <p>{@link easel.web.teavm.EaselPlugin} and {@link easel.web.teavm.JavaTarget} install the passes of every script, and
 * {@link easel.web.teavm.PublishedTarget} adds those marked <i>published</i>. They run in this order.
 *
 * <ol>
 *   <li><b>As a class file is read</b>
 *       <ul>
 *         <li>{@code TryBlocks} gives a {@code catch} the right values of variables.
 *         <li>{@code ClassLibrary} puts in the corrections of {@link easel.web.jdk}.
 *       </ul>
 *   <li><b>As TeaVM finds that a class is reachable</b>
 *       <ul>
 *         <li>{@code ClassInitialization} initializes classes in Java's order.
 *         <li>{@code ImplicitExceptions} keeps the exceptions that no {@code throw} statement throws.
 *         <li>{@code JomlTransformer} lets JOML compile.
 *         <li>{@code TypedBuffers} fixes {@code FloatBuffer} and the like.
 *         <li>{@code FixedResult} fills in the JDK's release and the exam setting, and that a page has one thread.
 *         <li>{@code EntryTransformer} writes the calls that construct the scene and the page's parts.
 *         <li>{@code TweakAccess} reads and writes a scene's tweaks without reflection.
 *         <li>{@code FinalClasses} leaves out the methods of classes that are never constructed (size).
 *         <li>{@code ArrayTests} finds an array's kind quickly (speed).
 *         <li>{@code LiteralNames} looks a uniform's name up only once (speed).
 *         <li>{@code RecordMethods} and {@code Concatenation} give Java's results for records and for {@code +} on strings.
 *       </ul>
 *   <li><b>Before TeaVM inlines and optimizes</b>
 *       <ul>
 *         <li>{@code UnusedConstants} drops the enum constants that nothing reads (size, published).
 *         <li>{@code CheckInsertion} and {@code NullChecks} add the JVM's checks. {@code PublishedTarget} leaves them out
 *             of Easel's lower layers (speed, published).
 *         <li>{@code Flattening} copies the calls that {@code DrawPath} lists into one function (speed, published).
 *       </ul>
 *   <li><b>After TeaVM optimizes</b>
 *       <ul>
 *         <li>{@code ExactNumbers} makes floats and casts give Java's results.
 *       </ul>
 * </ol>
 *
 * <p>No pass edits compiled JavaScript as text, since a scene's own strings are in it. Sizes are those of a published script,
 * gzipped. Times are the CPU time of the page's thread in the browser benchmarks.
 */
@NullMarked
package easel.web.teavm;

import org.jspecify.annotations.NullMarked;
