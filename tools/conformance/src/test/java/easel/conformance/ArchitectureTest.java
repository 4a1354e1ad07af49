package easel.conformance;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import easel.Gpu;
import easel.Scene;
import easel.assets.AssetSource;
import easel.gl.Gl;
import easel.gl.Host;
import easel.gl.ShaderValidator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the code to its layers. */
class ArchitectureTest {
    static final JavaClasses EASEL = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("easel");

    private static final DescribedPredicate<JavaClass> CORE = module("gl-abstractions/core", "easel-core");
    private static final DescribedPredicate<JavaClass> INSPECT = module("gl-abstractions/inspect", "easel-inspect");

    /** A module's classes are in its folder, or in its jar in the local repository. */
    private static DescribedPredicate<JavaClass> module(String folder, String artifact) {
        return DescribedPredicate.describe(
                "are in " + folder,
                type -> type.getBaseComponentType()
                        .getSource()
                        .map(source -> source.getUri().toString())
                        .filter(uri -> uri.contains("/" + folder + "/target/") || uri.contains("/" + artifact + "/"))
                        .isPresent());
    }

    @Test
    void theCoreAndInspectDependOnJomlAndPortableGlslAlone() {
        classes()
                .that(CORE.or(INSPECT))
                .should()
                .onlyDependOnClassesThat(CORE.or(INSPECT)
                        .or(resideInAnyPackage(
                                "easel.shaders.language",
                                "easel.shaders.preprocessor",
                                "easel.shaders.run",
                                "java.lang..",
                                "java.util..",
                                "java.nio",
                                "java.nio.charset",
                                "org.joml..",
                                "org.jspecify..",
                                "")))
                .check(EASEL);
    }

    @Test
    void modulesDependOnlyOnThoseBelowThem() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("core")
                .definedBy(CORE)
                .layer("inspect")
                .definedBy(INSPECT)
                .layer("common")
                .definedBy("easel.common..")
                .layer("shaders")
                .definedBy("easel.shaders..")
                .layer("desktop")
                .definedBy("easel.desktop..")
                .layer("web")
                .definedBy("easel.web..")
                .layer("build")
                .definedBy("easel.build..")
                .layer("command line")
                .definedBy("easel.cli..")
                .whereLayer("core")
                .mayNotAccessAnyLayer()
                .whereLayer("inspect")
                .mayOnlyAccessLayers("core", "shaders")
                .whereLayer("common")
                .mayOnlyAccessLayers("core")
                .whereLayer("shaders")
                .mayOnlyAccessLayers("core", "common")
                .whereLayer("desktop")
                .mayOnlyAccessLayers("core", "inspect", "common", "shaders")
                .whereLayer("web")
                .mayOnlyAccessLayers("core", "inspect", "shaders")
                .whereLayer("command line")
                .mayNotBeAccessedByAnyLayer()
                .check(EASEL);
    }

    /** The benchmarks have this test too, since they are not on this module's class path. */
    @Test
    void packagesHaveNoCycles() {
        slices().matching("(**)").should().beFreeOfCycles().check(EASEL);
    }

    @Test
    void glKnowsNothingOfTheClassesAboveIt() {
        noClasses()
                .that()
                .resideInAPackage("easel.gl..")
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage("easel..").and(DescribedPredicate.not(resideInAnyPackage("easel.gl.."))))
                .check(EASEL);
    }

    @Test
    void theFiveClassesKnowNothingOfTheConveniences() {
        noClasses()
                .that()
                .resideInAnyPackage("easel", "easel.input")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("easel.camera..", "easel.mesh..", "easel.model..")
                .check(EASEL);
    }

    @Test
    void theClassesSeeNothingBelowGl() {
        // These run a scene or measure it. They are not lessons.
        String runners = "easel\\.(Gpu|SceneRunner|Backend|FrameStatistics|PassTimer|ShaderProperty)";
        noClasses()
                .that()
                .resideInAPackage("easel")
                .and()
                .haveNameNotMatching(runners)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("easel.gl.checked..", "easel.gl.state..")
                .check(EASEL);
    }

    @ParameterizedTest
    @CsvSource({
        "Buffer, createBuffer bindBuffer bufferData bufferSubData getBufferSubData deleteBuffer",
        "VertexInput, createVertexArray bindVertexArray bindBuffer vertexAttribPointer enableVertexAttribArray",
        "Pipeline, linkProgram getUniformLocation useProgram bindTexture bindVertexArray drawArrays drawElements",
        "Uniform, useProgram uniform1i uniform3f uniformMatrix4fv",
        "Texture, createTexture bindTexture texStorage2D texSubImage2D texParameteri generateMipmap",
        "Framebuffer, bindFramebuffer framebufferTexture2D framebufferRenderbuffer viewport clear readPixels"
    })
    void eachClassMakesItsOwnGlCalls(String name, String calls) {
        assertThat(EASEL.get("easel." + name).getMethodCallsFromSelf())
                .filteredOn(call -> call.getTargetOwner().isEquivalentTo(Gl.class))
                .map(call -> call.getName())
                .contains(calls.split(" "));
    }

    @Test
    void backendsAdaptAndNeverValidate() {
        noClasses()
                .that()
                .resideInAnyPackage("easel.desktop.gl..", "easel.web.gl..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("easel", "easel.gl.checked..", "easel.gl.state..")
                .check(EASEL);
    }

    @Test
    void onlyTheAdapterCallsTheDriver() {
        noClasses()
                .that()
                .resideOutsideOfPackages("easel.desktop.gl..", "easel.bench..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("org\\.lwjgl\\.opengles\\.GLES\\d+")
                .check(EASEL);
    }

    @Test
    void theLauncherNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("easel.launcher")
                .and()
                .doNotHaveSimpleName("package-info")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", "easel.launcher", "")
                .check(EASEL);
    }

    @Test
    void thereAreNoStaticSingletons() {
        // The corrections to Java's library must keep the state that it has, such as System.out and the default locale.
        JavaClasses own = EASEL.that(DescribedPredicate.not(resideInAnyPackage("easel.web.jdk..")));
        fields().that().areStatic().should().beFinal().check(own);
        noFields()
                .that()
                .areStatic()
                .should()
                .haveRawType(assignableTo(Gl.class)
                        .or(assignableTo(Gpu.class))
                        .or(assignableTo(Scene.class))
                        .or(assignableTo(Host.class))
                        .or(assignableTo(ShaderValidator.class))
                        .or(assignableTo(AssetSource.class))
                        .or(assignableTo(AutoCloseable.class))
                        .or(assignableTo(ThreadLocal.class)))
                .check(own);
    }
}
