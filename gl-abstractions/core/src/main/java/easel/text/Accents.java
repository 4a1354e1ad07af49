package easel.text;

/** Which letters are made of another letter and a mark. These are Unicode's canonical decompositions. */
final class Accents {
    static final char GRAVE = 0x300;
    static final char ACUTE = 0x301;
    static final char CIRCUMFLEX = 0x302;
    static final char HOOK = 0x309;
    /** This mark and those after it in the table do not stand above their letter. */
    static final char HORN = 0x31B;

    static final char COMMA_BELOW = 0x326;
    static final char CEDILLA = 0x327;
    static final char OGONEK = 0x328;

    /**
     * Each line is a letter, and then two characters for it and for each code point after it: the letter without its last
     * mark, and a sign for that mark. Two spaces skip a code point.
     */
    private static final String TABLE = """
            ÀA`A'A^A~A:A*  C5E`E'E^E:I`I'I^I:  N~O`O'O^O~O:    U`U'U^U:Y'    a`a'a^a~a:a*  c5e`e'e^e:i`i'i^i:
            ñn~o`o'o^o~o:    u`u'u^u:y'  y:A-a-A(a(A;a;C'c'C^c^C.c.C<c<D<d<    E-e-E(e(E.e.E;e;E<e<G^g^G(g(G.
            ġg.G5g5H^h^    I~i~I-i-I(i(I;i;I.      J^j^K5k5  L'l'L5l5L<l<        N'n'N5n5N<n<      O-o-O(o(O=
            őo=    R'r'R5r5R<r<S's'S^s^S5s5S<s<T5t5T<t<    U~u~U-u-U(u(U*u*U=u=U;u;W^w^Y^y^Y:Z'z'Z.z.Z<z<
            ƠO+o+
            ƯU+u+
            ǍA<a<I<i<O<o<U<u<Ü-ü-Ü'ü'Ü<ü<Ü`ü`
            ǦG<g<K<k<O;o;Ǫ-ǫ-Ʒ<ʒ<j<      G'g'    N`n`
            ȘS,s,T,t,
            ȨE5e5Ö-ö-Õ-õ-O.o.Ȯ-ȯ-Y-y-
            ΆΑ'  Ε'Η'Ι'  Ο'  Υ'Ω'ϊ'
            ΪΙ:Υ:α'ε'η'ι'ϋ'
            ϊι:υ:ο'υ'ω'
            ЀЕ`Е:  Г'      І:        К'И`У(
            ЙИ(
            йи(
            ѐе`е:  г'      і:        к'и`у(
            ӢИ-и-И:и:О:о:    Ө:ө:Э:э:У-у-
            ḂB.b.B!b!    Ç'ç'D.d.D!d!    D5d5    Ē`ē`Ē'ē'        Ȩ(ȩ(F.f.G-g-H.h.H!h!H:h:H5h5        Ï'ï'K'k'
            ḲK!k!    L!l!Ḷ-ḷ-        M'm'M.m.M!m!N.n.N!n!        Õ'õ'Õ:õ:Ō`ō`Ō'ō'P'p'P.p.R.r.R!r!Ṛ-ṛ-    S.s.
            ṢS!s!Ś.ś.Š.š.Ṣ.ṣ.T.t.T!t!
            ṸŨ'ũ'Ū:ū:V~v~V!v!W`w`W'w'W:w:W.w.W!w!X.x.X:x:Y.y.Z^z^Z!z!      t:w*y*            A!a!A?a?Â'â'Â`â`
            ẨÂ?â?Â~â~Ạ^ạ^Ă'ă'Ă`ă`Ă?ă?Ă~ă~Ạ(ạ(E!e!E?e?E~e~Ê'ê'Ê`ê`Ê?ê?Ê~ê~Ẹ^ẹ^I?i?I!i!O!o!O?o?Ô'ô'Ô`ô`Ô?ô?Ô~ô~
            ỘỌ^ọ^Ơ'ơ'Ơ`ơ`Ơ?ơ?Ơ~ơ~Ơ!ơ!U!u!U?u?Ư'ư'Ư`ư`Ư?ư?Ư~ư~Ư!ư!Y`y`Y!y!Y?y?Y~y~
            """;

    /** The table's signs, and the combining mark that each stands for. */
    private static final String SIGNS = "`'^~-(.:?*=<+!,5;";

    private static final String MARKS =
            "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u0309\u030A\u030B\u030C\u031B\u0323\u0326\u0327\u0328";

    private Accents() {}

    /** Whether a character belongs to the one before it: an accent, a kana's voicing mark, or a part of a Hangul syllable. */
    static boolean combines(int code) {
        return (code >= 0x300 && code <= 0x36F)
                || code == 0x3099
                || code == 0x309A
                || (code >= 0x1160 && code <= 0x11FF);
    }

    /** Where a letter with a mark is in the table, or -1 for any other. */
    static int find(char letter) {
        for (int start = 0, end; start < TABLE.length() && TABLE.charAt(start) <= letter; start = end + 1) {
            end = TABLE.indexOf('\n', start);
            int place = start + 1 + 2 * (letter - TABLE.charAt(start));
            if (place < end) {
                return TABLE.charAt(place) == ' ' ? -1 : place;
            }
        }
        return -1;
    }

    /** The letter at a place in the table, without its last mark. */
    static char baseAt(int place) {
        return TABLE.charAt(place);
    }

    /** The last mark of the letter at a place in the table. */
    static char markAt(int place) {
        return MARKS.charAt(SIGNS.indexOf(TABLE.charAt(place + 1)));
    }
}
