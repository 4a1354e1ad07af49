package easel.build.script;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MinifierTest {
    @Test
    void thePagesCodeLosesCommentsAndSpaces() {
        assertThat(Minifier.shell("// Why.\nconst a = (b) => {\n  return `x = ${b}`;\n};\n"))
                .isEqualTo("const a=(b)=>{return `x = ${b}`;};");
    }
}
