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

    /** Each line is a combining mark, and then pairs: a letter without the mark, and the same letter with it. */
    private static final String TABLE = """
            \u0300AÀEÈIÌOÒUÙaàeèiìoòuùÜǛüǜNǸnǹЕЀИЍеѐиѝĒḔēḕŌṐōṑWẀwẁÂẦâầĂẰăằÊỀêềÔỒôồƠỜơờƯỪưừYỲyỳ
            \u0301AÁEÉIÍOÓUÚYÝaáeéiíoóuúyýCĆcćLĹlĺNŃnńRŔrŕSŚsśZŹzźÜǗüǘGǴgǵΑΆΕΈΗΉΙΊΟΌΥΎΩΏϊΐαάεέηήιίϋΰοόυύωώГЃКЌгѓкќ
            \u0301ÇḈçḉĒḖēḗÏḮïḯKḰkḱMḾmḿÕṌõṍŌṒōṓPṔpṕŨṸũṹWẂwẃÂẤâấĂẮăắÊẾêếÔỐôốƠỚơớƯỨưứ
            \u0302AÂEÊIÎOÔUÛaâeêiîoôuûCĈcĉGĜgĝHĤhĥJĴjĵSŜsŝWŴwŵYŶyŷZẐzẑẠẬạậẸỆẹệỌỘọộ
            \u0303AÃNÑOÕaãnñoõIĨiĩUŨuũVṼvṽÂẪâẫĂẴăẵEẼeẽÊỄêễÔỖôỗƠỠơỡƯỮưữYỸyỹ
            \u0304AĀaāEĒeēIĪiīOŌoōUŪuūÜǕüǖYȲyȳИӢиӣУӮуӯGḠgḡḶḸḷḹṚṜṛṝ
            \u0306AĂaăEĔeĕGĞgğIĬiĭOŎoŏUŬuŭУЎИЙийуўȨḜȩḝẠẶạặ
            \u0307CĊcċEĖeėGĠgġIİZŻzżBḂbḃDḊdḋFḞfḟHḢhḣMṀmṁNṄnṅPṖpṗRṘrṙSṠsṡŚṤśṥŠṦšṧṢṨṣṩTṪtṫWẆwẇXẊxẋYẎyẏ
            \u0308AÄEËIÏOÖUÜaäeëiïoöuüyÿYŸΙΪΥΫιϊυϋЕЁІЇеёіїHḦhḧÕṎõṏŪṺūṻWẄwẅXẌxẍtẗ
            \u0309AẢaảÂẨâẩĂẲăẳEẺeẻÊỂêểIỈiỉOỎoỏÔỔôổƠỞơởUỦuủƯỬưửYỶyỷ
            \u030AAÅaåUŮuůwẘyẙ
            \u030BOŐoőUŰuű
            \u030CCČcčDĎdďEĚeěLĽlľNŇnňRŘrřSŠsšTŤtťZŽzžAǍaǎIǏiǐOǑoǒUǓuǔÜǙüǚGǦgǧ
            \u031BOƠoơUƯuư
            \u0323BḄbḅDḌdḍHḤhḥKḲkḳLḶlḷMṂmṃNṆnṇRṚrṛSṢsṣTṬtṭVṾvṿWẈwẉZẒzẓAẠaạEẸeẹIỊiịOỌoọƠỢơợUỤuụƯỰưựYỴyỵ
            \u0326SȘsșTȚtț
            \u0327CÇcçGĢgģKĶkķLĻlļNŅnņRŖrŗSŞsşTŢtţEȨeȩDḐdḑHḨhḩ
            \u0328AĄaąEĘeęIĮiįUŲuųOǪoǫ
            """;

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
        int at = letter < 'À' || combines(letter) ? -1 : TABLE.indexOf(letter);
        while (at >= 0 && (at - lineOf(at)) % 2 == 1) {
            at = TABLE.indexOf(letter, at + 1);
        }
        return at;
    }

    /** The letter at a place in the table, without its last mark. */
    static char baseAt(int place) {
        return TABLE.charAt(place - 1);
    }

    /** The last mark of the letter at a place in the table. */
    static char markAt(int place) {
        return TABLE.charAt(lineOf(place));
    }

    private static int lineOf(int place) {
        return TABLE.lastIndexOf('\n', place) + 1;
    }
}
