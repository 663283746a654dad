#include "core/formats/matrix_file.h"
#include "core/formats/tree_sample.h"
#include "tests/core/analysis/study_builder.h"

#include <QTest>

#include <bit>

using namespace cladewise;

namespace {

/// States are numbered as they first occur in each character: "A:0?1 B:1{01}0".
QString outcomeOf(const QByteArray& text) {
    try {
        const CharacterMatrix matrix = matrixFromBytes(text, "m")->matrix;
        QStringList rows;
        for (std::size_t taxon = 0; taxon < matrix.taxa.size(); ++taxon) {
            QString row = QString::fromStdString(matrix.taxa[taxon]).replace('_', ' ') + ':';
            for (const std::vector<StateMask>& cells : matrix.characters) {
                QString states;
                for (StateMask rest = cells[taxon]; rest != 0; rest &= rest - 1) {
                    states += QString::number(std::countr_zero(rest));
                }
                row += states.isEmpty() ? "?" : states.size() == 1 ? states : '{' + states + '}';
            }
            rows << row;
        }
        return rows.join(' ');
    } catch (const FileError& error) {
        return error.message();
    }
}

QByteArray nexus(const QByteArray& format, const QByteArray& rows, const QByteArray& after = {}) {
    return "#NEXUS\nbegin data; dimensions ntax=4 nchar=4;\nformat " + format + ";\nmatrix\n" +
           rows + "\n;\nend;\n" + after;
}

const char* const plainRows = "Aus_a 0000\nB 01?1\nC 1(01)-2\nD 1110";
const char* const tntRows =
    "xread 'Darwin's; finches' 4 4\nAus_a 0000\nB 01?1\nC 1[01]-2\nD 1110\n;\n";

} // namespace

class MatrixFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryDialectAlike_data() {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const QByteArray& text) {
            QTest::newRow(name) << text;
        };
        add("plain", nexus("missing=? gap=-", plainRows));
        add("nothing declared",
            nexus("", plainRows, "begin trees; tree t = (B,C,(D,Aus_a)); end;"));
        add("undeclared states",
            nexus("symbols=\"01\"", "'Aus a' 0 0 0 0\nB 01?9 [note]\nC 1{0, 1}-a\nD 1110"));
        add("interleaved",
            nexus("interleave", "Aus_a 00\nB 01\nC 1{01}\nD 11\n\nAus_a 00\nB ?1\nC -2\nD 10"));
        add("wrapped", nexus("", "Aus_a\n00\n00\nB 01\n?1\nC 1(0/1)-2\nD 1110"));
        add("own symbols", nexus("missing=N gap=* matchchar=. equate=\"P=(01)\"",
                                 "Aus_a 0000\nB .1N1\nC 1P*2\nD 111."));
        add("range and doubt", nexus("", "Aus_a 0000\nB 01(0?)1\nC 1(0~1)-2\nD 1110"));
        add("two blocks", "#nexus\nbegin characters; dimensions nchar=2; matrix Aus_a 00 B 01 C "
                          "1(01) D 11; end;\n"
                          "begin characters; dimensions nchar=2; format datatype=dna; "
                          "matrix\nAus_a AA\nD CA\nB NC\nC -G; end;");
        add("dna", nexus("datatype=DNA", "Aus_a AAAT\nB agNc\nC CR-G\nD CGCU"));
        add("mixed", nexus("datatype=mixed(dna:1-2,standard:3-4) interleave=yes",
                           "Aus_a AA00\nB AG?1\nC CR-2\nD CG10"));
        add("protein", nexus("datatype=protein", "Aus_a MDMM\nB MNXK\nC KB-W\nD KNKM"));
        add("tnt", QByteArray("mxram 100;\nnstates 8;\n") + tntRows + "cc - 0.3;\nproc/;");
        add("tnt blocks", "xread\n4 4\n&[dna]\nAus_a AA\nB AG\nC CR\nD CG\n&[num]\nAus_a 00\nB "
                          "?1\nC -2\nD 10\n;");
        add("tnt with a fossil", "xread 4 4\n&[num]\nAus_a 00\nB 01\nC 1[01]\nD 11\n&[dna]\nAus_a "
                                 "A\nD C\n&[prot]\nAus_a N\nB R\nC Y\nD N\n;");
        add("mixed with protein", nexus("datatype=mixed(Standard:1-2, Protein:3-.) missing=z",
                                        "Aus_a 00NN\nB 01XR\nC 1(01)(Nz)Y\nD 11RN"));
        add("tnt wrapped", "xread 4 4\nAus_a\n0000\nB\n01?1\nC\n1[0 1]-2\nD\n1110;");
        add("fasta",
            "\xEF\xBB\xBF>Aus a\r\nAA\r\nAT\r\n\r\n>B\r\nagnc\r\n>C\r\nCR.G\r\n>D\r\nCG CT");
        add("phylip", " 4 4\nAus_a AAAT\nB .GNC\nC CR-G\nD CGCT\n");
        add("phylip interleaved", "4 4 I\nAus_a AA\nB AG\nC CR\nD CG\n\nAT\nNC\n-G\nCT\n");
        add("phylip sequential", "4 4\nAus_a AA\nAT\nB AG\nNC\nC CR\n-G\nD CG\nCT\n");
        add("phylip fixed",
            "4 4\nAus a     AAAT\nB         AGNC\nC         CR-G\nD         CGCT\n");
    }
    void readsEveryDialectAlike() {
        QFETCH(QByteArray, text);
        QCOMPARE(outcomeOf(text), "Aus a:0000 B:01?1 C:1{01}?2 D:1110");
        QCOMPARE(matrixFromBytes(text, "m")->notes.size(),
                 text.count("begin characters") > 1 ? 1 : 0);
    }

    void saysWhatIsNotUsed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("mention");
        const auto assuming = [](const QByteArray& command) {
            return nexus("", plainRows, "begin assumptions;\n" + command + ";\nend;");
        };
        QTest::newRow("typeset") << assuming("TYPESET * a = unord: 1-2, ord: 3") << "ordered";
        QTest::newRow("ctype") << assuming("ctype ordered: 1") << "ordered";
        QTest::newRow("wtset") << assuming("WTSET * a = 1: 1-2, 2: 3") << "weights";
        QTest::newRow("exset") << assuming("EXSET * a = 1") << "excludes";
        QTest::newRow("additive") << tntRows + QByteArray("ccode + 1 2;") << "ordered";
        QTest::newRow("weighted") << tntRows + QByteArray("cc /3 1;") << "weights";
        QTest::newRow("inactive") << tntRows + QByteArray("cc ] 1;") << "excludes";
        QTest::newRow("harmless") << assuming("options deftype=unord; typeset * a = unord: 1-4; "
                                              "wtset * b = 1: 1-4; exset * c = ")
                                  << "";
        QTest::newRow("harmless in TNT") << tntRows + QByteArray("ccode -[/1 0.3;") << "";
    }
    void saysWhatIsNotUsed() {
        QFETCH(QByteArray, text);
        QFETCH(QString, mention);
        const QStringList notes = matrixFromBytes(text, "m")->notes;
        QCOMPARE(notes.size(), mention.isEmpty() ? 0 : 1);
        VERIFY_MENTIONS(notes.join(' '), mention);
    }

    void namesTheCauseOfARefusal() {
        VERIFY_MENTIONS(outcomeOf("species,state\nA,1"), "not a character matrix");
        VERIFY_MENTIONS(outcomeOf(""), "not a character matrix");
        VERIFY_MENTIONS(outcomeOf("#NEXUS begin trees; tree t = (A,B); end;"), "no matrix");
        VERIFY_MENTIONS(outcomeOf(nexus("", "A 0000\nB 0101\nC 1111")), "four taxa");
        VERIFY_MENTIONS(outcomeOf(nexus("", "A 0000\nB 01011\nC 1111\nD 0000")), "row of B");
        VERIFY_MENTIONS(outcomeOf(nexus("", "A 0000\nB 0101\nB 1111\nD 0000")), "two rows for B");
        VERIFY_MENTIONS(outcomeOf(nexus("", plainRows).chopped(12)), "cut off");
        VERIFY_MENTIONS(outcomeOf(nexus("datatype=dna", "A ACGT\nB AC1T\nC ACGT\nD ACGT")),
                        "Character 3 of B");
        VERIFY_MENTIONS(outcomeOf(">A\nACGT\n>B\nACG\n>C\nACGT\n>D\nACGT"), "not aligned");
        VERIFY_MENTIONS(outcomeOf(">A\nAC\n>B\nAC\n>A\nAC\n>D\nAC"), "two rows for A");
        VERIFY_MENTIONS(outcomeOf("5 2\nA AC\nB AC\nC AC\nD AC\n"), "5 taxa");
        VERIFY_MENTIONS(outcomeOf("xread 2 4\n&[cont]\nA 1.5 2\n;"), "continuous");
        VERIFY_MENTIONS(outcomeOf("#nexus begin data; dimensions nchar=999999999; matrix A 0;"),
                        "limit");
    }

    void readsSupportAsProgramsWriteIt() {
        QCOMPARE(writtenSupport("95", ""), 95);
        QCOMPARE(writtenSupport("80.5/99", ""), 99);
        QCOMPARE(writtenSupport("", "[&height=3.1,posterior=0.97,rate=1]"), 0.97);
        QCOMPARE(writtenSupport("", "[&prob=9.5e-01,prob_stddev=0.1]"), 0.95);
        QCOMPARE(writtenSupport("", "[72]"), 72);
        QCOMPARE(writtenSupport("[q1=0.5;pp1=0.6;pp2=0.1]", ""), 0.6);
        QCOMPARE(writtenSupport("", "[&label=\"80/95\"]"), 95);
        QVERIFY(!writtenSupport("Laridae", "[&rate=0.4,location.prob=0.8]"));
    }
};

QTEST_APPLESS_MAIN(MatrixFileTest)
#include "matrix_file_test.moc"
