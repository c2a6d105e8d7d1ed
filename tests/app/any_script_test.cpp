#include "core/text/unicode.h"
#include "tests/support/window/window_fixture.h"

#include <QInputMethodEvent>
#include <QTest>

using namespace branchline;
using namespace branchline::test;

namespace {

void compose(const WindowFixture &app, const QString &preedit, const QString &commit = {}, int replaced = 0)
{
    QInputMethodEvent event(preedit, {});
    event.setCommitString(commit, -replaced, replaced);
    QCoreApplication::sendEvent(&app.editor(), &event);
    QCoreApplication::processEvents();
}

Range rangeOf(const WindowFixture &app, const QByteArray &text)
{
    const auto begin = static_cast<Offset>(app.text().indexOf(text));
    return {begin, begin + sizeOf(text)};
}

/// Between the carets before its first character and before its last.
QRect boxOf(const WindowFixture &app, Range word)
{
    return app.editor().caretRectAt(word.begin + 2) | app.editor().caretRectAt(word.end - 2);
}

int pixelsLike(const WindowFixture &app, const QRect &box, const QColor &colour)
{
    const QImage picture = app.editor().viewport()->grab(box).toImage();
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            count += std::abs(qGray(picture.pixel(x, y)) - qGray(colour.rgb())) <
                     (colour == app.shell().colours().text ? 70 : 1);
    }
    return count;
}

} // namespace

class AnyScriptTest : public QObject
{
    Q_OBJECT
private slots:
    void theCaretNeverRestsInsideACharacter()
    {
        WindowFixture app({{"a.nld", "…\r\n"}});
        for (const auto &[wanted, taken] : {std::pair<Offset, Offset>(0, 0), {1, 3}, {3, 3}, {4, 5}, {99, 5}}) {
            app.editor().select({wanted, wanted});
            QCOMPARE(app.editor().caret(), taken);
        }
    }

    void inputMethodsComposeInPlace()
    {
        WindowFixture app({{"a.nld", "ab\n"}});
        app.placeCaretAfter("a");
        compose(app, "に");
        compose(app, "にほん");
        QCOMPARE(app.text(), "aにほんb\n");
        QCOMPARE(app.editor().marks(Mark::Composing), std::vector({rangeOf(app, "にほん")}));
        compose(app, {}, "日本");
        QCOMPARE(app.text(), "a日本b\n");
        QVERIFY(!app.editor().isComposing());
        app.press("Ctrl+Z");
        QCOMPARE(app.text(), "ab\n");

        // Korean finishes one syllable and begins the next in one event.
        compose(app, "한");
        compose(app, "ㄱ", "한");
        QCOMPARE(app.text(), "a한ㄱb\n");
        compose(app, {});
        QCOMPARE(app.text(), "a한b\n");
        compose(app, {}, "é", 1);
        QCOMPARE(app.text(), "aéb\n");
        const QWidget &widget = app.editor();
        QCOMPARE(widget.inputMethodQuery(Qt::ImCursorPosition).toInt(), 2);
        QCOMPARE(widget.inputMethodQuery(Qt::ImSurroundingText).toString(), "aéb");
    }

    void aCompositionThatIsGivenUpStaysAsText()
    {
        WindowFixture app({{"a.nld", "ab\n"}});
        compose(app, "に");
        app.placeCaretAfter("b");
        compose(app, "ほ");
        app.type("!");
        compose(app, {}, "ん");
        QCOMPARE(app.text(), "にabほ!ん\n");
    }

    void emojiAndMarksMoveAsOne()
    {
        WindowFixture app({{"a.nld", ""}});
        const QString family = "👨\u200D👩\u200D👧";
        app.type(family + "🇩🇪e\u0301\u0323");
        const QByteArray typed = app.text();
        QCOMPARE(QString(typed), family + "🇩🇪e\u0301\u0323");
        QList<Offset> stops;
        for (int press = 0; press < 3; ++press) {
            app.press("Left");
            stops << app.editor().caret();
        }
        QCOMPARE(stops, QList<Offset>({26, 18, 0}));
        app.press("Del");
        app.press("End");
        app.type("\b");
        QCOMPARE(app.text(), "🇩🇪e\u0301");
        app.type("\b\b\b");
        QCOMPARE(app.text(), "");
    }

    void rightToLeftIsDrawnSelectedAndClicked_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::newRow("Hebrew") << QByteArray("שלומית") << QByteArray("בעולמנו");
        QTest::newRow("Arabic") << QByteArray("مرحبتين") << QByteArray("بصديقي");
    }

    void rightToLeftIsDrawnSelectedAndClicked()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        WindowFixture app({{"a.nld", "x\n* " + first + ' ' + second + "! # once #\n"}});
        Editor &editor = app.editor();
        const Range one = rangeOf(app, first);
        const Range two = rangeOf(app, second);
        const auto xOf = [&](Offset offset) { return editor.caretRectAt(offset).x(); };
        QVERIFY(xOf(3) < xOf(two.end + 1) && xOf(two.end + 1) < xOf(two.end) && xOf(two.end) < xOf(two.begin));
        QVERIFY(xOf(two.begin) < xOf(one.end) && xOf(one.end) < xOf(one.begin) && xOf(one.begin) < xOf(two.end + 4));

        const Colours &colours = app.shell().colours();
        QVERIFY(pixelsLike(app, boxOf(app, one), colours.text) > 15);
        editor.select(two);
        QVERIFY(pixelsLike(app, boxOf(app, two), colours.text) > 15);
        QVERIFY(pixelsLike(app, boxOf(app, two), colours.selection) > 100);
        QVERIFY(pixelsLike(app, boxOf(app, one), colours.selection) < 20);

        QTest::mouseClick(editor.viewport(), Qt::LeftButton, {}, editor.caretRectAt(one.begin + 4).center());
        QCOMPARE(editor.selection(), Range({one.begin + 4, one.begin + 4}));
        app.press("Left");
        QCOMPARE(editor.caret(), one.begin + 6);
        app.press("Shift+Right");
        app.type("ש");
        QCOMPARE(app.text(), "x\n* " + first.left(4) + "ש" + first.mid(6) + ' ' + second + "! # once #\n");
        QTest::mouseClick(editor.viewport(), Qt::LeftButton, {}, boxOf(app, two).center());
        QTest::mouseDClick(editor.viewport(), Qt::LeftButton, {}, boxOf(app, two).center());
        QCOMPARE(editor.selection(), two);
    }

    void longRightToLeftLinesWrapWithinTheView()
    {
        WindowFixture app({{"a.nld", QByteArray("שלום עולם ").repeated(30) + "\nend"}});
        Editor &editor = app.editor();
        editor.viewport()->repaint();
        const Offset end = rangeOf(app, "\nend").begin;
        QVERIFY(editor.caretRectAt(end).top() > 2 * editor.textHeight(0));
        QVERIFY(editor.caretRectAt(end + 1).top() > editor.caretRectAt(end).top());
        // Left reads on through every row, and stops at every letter.
        for (int letter = 0; letter < 300; ++letter) {
            QVERIFY(editor.viewport()->rect().contains(editor.caretRectAt(editor.caret())));
            app.press("Left");
        }
        QCOMPARE(editor.caret(), end);
    }

    void keysMoveThroughWrappedRows()
    {
        WindowFixture app({{"a.nld", "\tab cd\n" + QByteArray("word ").repeated(60) + "\n" +
                                         QByteArray("more words here, ").repeated(12).append('\n').repeated(2000)}});
        Editor &editor = app.editor();
        const auto after = [&](const char *key) {
            app.press(key);
            return editor.caret();
        };
        QCOMPARE(after("Home"), 1U);
        QCOMPARE(after("Ctrl+Right"), 4U);
        QCOMPARE(after("End"), 6U);
        const QRect start = editor.caretRectAt(6);
        QCOMPARE(editor.caretRectAt(after("Down")), start.translated(0, start.height()));
        QCOMPARE(editor.caretRectAt(after("Down")), start.translated(0, 2 * start.height()));
        QCOMPARE(editor.caretRectAt(after("End")).top(), start.top() + 2 * start.height());
        QCOMPARE(after("End"), 307U);
        QCOMPARE(after("Ctrl+Left"), 302U);
        const Offset anchor = after("PgDown");
        QVERIFY(anchor > 500);

        QCOMPARE(after("Ctrl+Shift+End"), static_cast<Offset>(editor.length()));
        QCOMPARE(editor.selection().begin, anchor);
        editor.viewport()->repaint();
        QTRY_VERIFY(editor.viewport()->rect().contains(editor.caretRectAt(editor.caret())));
        // The lines that were never in view have not been wrapped.
        const auto rowOf = [&](int line) { return editor.SendScintilla(QsciScintilla::SCI_VISIBLEFROMDOCLINE, line); };
        QCOMPARE(rowOf(1500) - rowOf(1400), 100);
    }
};

QTEST_MAIN(AnyScriptTest)
#include "any_script_test.moc"
