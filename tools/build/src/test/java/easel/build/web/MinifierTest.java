package easel.build.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MinifierTest {
    @Test
    void namesAreSwappedEverywhereButInStringsAndMembers() {
        assertThat(Minifier.compiled("let Zz=()=>Ab(gl.RG,\"Zz \\\" Ab\",NaN),\nAb=a=>Zz('Ab');"))
                .isEqualTo("let Ab=()=>Zz(gl.RG,\"Zz \\\" Ab\",NaN),Zz=a=>Ab('Ab');");
    }

    @Test
    void aVirtualMethodGetsAFunctionOfItsOwn() {
        String wrapper = "let Bq=f=>function(p1){return f(this,p1);};";
        assertThat(OwnMethods.in(wrapper + "m([\"gC\",Bq(Xy)]);"))
                .isEqualTo(wrapper + "m([\"gC\",function(p1){return Xy(this,p1);}]);");
    }

    @Test
    void aConstructorAssignsItsFieldsToThis() {
        assertThat(InlineFields.in("function Dk(){let a=this;Q.call(a);a.lI=null;a.a=0.0;}let C=a=>{a.x=0;};"))
                .isEqualTo("function Dk(){Q.call(this);this.lI=null;this.a=0.0;}let C=a=>{a.x=0;};");
    }

    @Test
    void onlyAFractionOfZeroGoes() {
        assertThat(Minifier.compiled("f(1.0,1.05,1.0E7,1.0.toFixed(),\"2.0\");"))
                .isEqualTo("f(1,1.05,1.0E7,1.0.toFixed(),\"2.0\");");
    }

    @Test
    void spareStatementsAndSemicolonsGo() {
        assertThat(Minifier.compiled("{a=a;b=b.c;if(c)d=d;e.f=f;g(\";}\");}"))
                .isEqualTo("{b=b.c;if(c)d=d;e.f=f;g(\";}\")}");
    }

    @Test
    void thePagesCodeLosesCommentsAndSpaces() {
        assertThat(Minifier.shell("// Why.\nconst a = (b) => {\n  return `x = ${b}`;\n};\n"))
                .isEqualTo("const a=(b)=>{return `x = ${b}`;};");
    }
}
