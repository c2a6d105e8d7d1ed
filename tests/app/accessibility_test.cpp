#include "tests/support/window/inspection.h"
#include "translations/translations.h"
#include "widgets/panels/problem_list.h"
#include "widgets/panels/story_tree.h"
#include "widgets/playtest/row_list.h"

#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QSettings>
#include <QTest>

#include <cmath>

using namespace branchline;
using namespace branchline::test;

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor &first, const QColor &second)
{
    const auto luminance = [](const QColor &colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF()) +
               0.05;
    };
    return std::max(luminance(first), luminance(second)) / std::min(luminance(first), luminance(second));
}

/// One by one, as Qt Test cuts a long message short.
void expectNo(QStringList faults)
{
    faults.removeDuplicates();
    for (const QString &fault : faults)
        qInfo().noquote() << fault;
    QCOMPARE(faults.size(), 0);
}

void rebind(QDialog &dialog, const QString &command, const char *keys)
{
    dialog.findChild<QLineEdit *>("filter")->setText(command);
    const QKeyCombination key = QKeySequence(keys)[0];
    dialog.findChild<QKeySequenceEdit *>()->setKeySequence(key);
}

} // namespace

class AccessibilityTest : public QObject
{
    Q_OBJECT
private slots:
    void textHasEnoughContrast()
    {
        QStringList weak;
        for (const Colours *theme : {&lightColours(), &darkColours()}) {
            const auto check = [&weak](const QColor &ink, const QColor &ground) {
                if (contrast(ink, ground) < 4.5)
                    weak << QStringLiteral("%1 on %2: %3").arg(ink.name(), ground.name()).arg(contrast(ink, ground));
            };
            std::vector inks{theme->text, theme->mutedText, theme->accent, theme->good, theme->caution, theme->danger};
            inks.insert(inks.end(), theme->speakers.begin(), theme->speakers.end());
            for (const QColor &ink : inks) {
                for (const QColor &ground : {theme->canvas, theme->panel, theme->raised, theme->selection})
                    check(ink, ground);
            }
            check(theme->onAccent, theme->accent);
        }
        QVERIFY2(weak.isEmpty(), qPrintable(weak.join(u'\n')));
    }

    void aFieldStandsOutFromItsPanel()
    {
        WindowFixture app({});
        for (const char *theme : {"lightTheme", "darkTheme"}) {
            app.trigger(theme);
            const QImage field = QLineEdit().grab().toImage();
            QVERIFY2(contrast(field.pixelColor(field.width() / 2, 0), app.theme().colours().panel) >= 3, theme);
        }
    }

    void everyControlHasANameAndShowsTheFocus_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::newRow("light") << "lightTheme";
        QTest::newRow("dark") << "darkTheme";
    }

    void everyControlHasANameAndShowsTheFocus()
    {
        QFETCH(const QString, theme);
        WindowFixture app({});
        QStringList faults;
        QSet<QString> seen;
        tour(app, [&](QWidget &top, const QString &name) {
            if (top.inherits("QMenu"))
                return;
            app.trigger(qPrintable(theme));
            seen << top.windowTitle();
            for (const QString &fault : namelessIn(top) + focusFaultsIn(top))
                faults << name.section("-tab", 0, 0) + ": " + fault;
        });
        QVERIFY(seen.contains("Project Settings") && seen.contains("Keyboard Shortcuts"));
        expectNo(faults);
    }

    void everyLanguageFitsASmallScreen_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString &language : availableLanguages())
            QTest::newRow(qPrintable(language)) << language;
    }

    /// With BRANCHLINE_PICTURES naming a folder, it saves a picture of all that it sees there.
    void everyLanguageFitsASmallScreen()
    {
        QFETCH(const QString, language);
        // What 1920 by 1080 at 200% leaves beside a title bar and a task bar. 1366 by 768 leaves more.
        constexpr QSize room(944, 470);
        const QString pictures = qEnvironmentVariable("BRANCHLINE_PICTURES");
        WindowFixture app({});
        QSettings().setValue("window/language", language);
        app.restart();
        app.window().resize(room);
        app.trigger("resetPanes");
        QStringList faults;
        tour(app, [&](QWidget &top, const QString &name) {
            if (!top.inherits("QMenu")) {
                top.resize(top.size().boundedTo(room));
                QCoreApplication::processEvents();
                if (top.size().boundedTo(room) != top.size())
                    faults << QStringLiteral("%1 needs %2 by %3")
                                  .arg(name.section("-tab", 0, 0))
                                  .arg(top.width())
                                  .arg(top.height());
            }
            for (const QString &fault : clashesIn(top) + clippedIn(top))
                faults << name.section("-tab", 0, 0) + ": " + fault;
            if (!pictures.isEmpty())
                QVERIFY(top.grab().save(pictures + u'/' + language + u'-' + name + ".png"));
        });
        QCOMPARE(app.find<QAction>("undo").text() == "&Undo", language == "en");
        expectNo(faults);
    }

    void noLocaleChangesANumber_data()
    {
        QTest::addColumn<QString>("locale");
        for (const char *locale : {"de_DE", "fr_FR", "ar_EG"})
            QTest::newRow(locale) << locale;
    }

    void noLocaleChangesANumber()
    {
        QFETCH(const QString, locale);
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        const auto playAndExport = [](const QLocale &numbers) {
            QLocale::setDefault(numbers);
            WindowFixture app({{"a.nld", "# var gold = 12345.5\n# set gold += 1000.25\nI have ${gold}.\n* Go\n"}});
            app.trigger("play");
            QStringList rows;
            for (const ListRow &row : app.find<RowList>("transcript").rows())
                rows << row.lead + row.text;
            app.answerFile(app.path("a.json"));
            app.trigger("export");
            return QTest::qWaitFor([&] { return QFile::exists(app.path("a.json")); })
                       ? rows << QString::fromUtf8(app.onDisk("a.json"))
                       : QStringList();
        };
        const QStringList plain = playAndExport(QLocale::c());
        QVERIFY(plain.contains("I have 13345.75.") && plain.back().contains("12345.5"));
        QCOMPARE(playAndExport(QLocale(locale)), plain);
    }

    void theKeyboardReachesEveryPane()
    {
        WindowFixture app({{"a.nld", "Hi\n"}});
        QSet<QWidget *> visited;
        do {
            app.press("F6");
            visited << QApplication::focusWidget();
        } while (!app.editor().hasFocus() && visited.size() < 9);
        QVERIFY(app.editor().hasFocus());
        QVERIFY(visited.contains(&app.find<StoryTree>()) && visited.contains(&app.find<ProblemList>()));
    }

    void theKeyboardOpensARowsMenu()
    {
        WindowFixture app({{"a.nld", "Hi\n* Go\n"}});
        app.trigger("play");
        app.press("Up");
        app.press("Shift+F10");
        QTRY_VERIFY(QApplication::activePopupWidget());
        QCOMPARE(QApplication::activePopupWidget()->actions().back()->text(), "Go Back to Here");
    }

    void aClashingLetterGivesWayWhileItsMenuIsOpen()
    {
        WindowFixture app({});
        QMenu menu;
        const QStringList own{"&Redo", "&Rename && Go", "&Exit", "&R", "戻る(&R)", "&Go"};
        for (const QString &text : own)
            menu.addAction(text);
        const auto texts = [&menu] {
            QStringList all;
            for (const QAction *action : menu.actions())
                all << action->text();
            return all;
        };
        menu.popup({});
        QCOMPARE(texts(), QStringList({"&Redo", "Re&name && Go", "&Exit", "R", "戻る(&A)", "&Go"}));
        menu.hide();
        QCOMPARE(texts(), own);
    }

    void lettersInAMenuAreTheMenusOwn()
    {
        WindowFixture app({{"a.nld", "= One\nHi\n"}});
        app.press("Alt+F");
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_L);
        const auto *opened = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QVERIFY(opened);
        QCOMPARE(opened->title(), "Script &Language");
    }

    void noShortcutIsBoundTwice()
    {
        WindowFixture app({{"a.nld", "Hi\n"}});
        QMap<QString, QString> owners;
        QStringList twice;
        const auto bind = [&](const QKeySequence &keys, const QAction &action) {
            if (owners.contains(keys.toString()))
                twice << keys.toString() + ": " + owners[keys.toString()] + ", " + action.text();
            owners[keys.toString()] = action.text();
        };
        for (const QAction *title : app.window().menuBar()->actions())
            bind(QKeySequence::mnemonic(title->text()), *title);
        for (const QAction *action : app.window().findChildren<QAction *>()) {
            const bool isEverywhere =
                action->shortcutContext() == Qt::WindowShortcut || action->shortcutContext() == Qt::ApplicationShortcut;
            for (const QKeySequence &keys : isEverywhere ? action->shortcuts() : QList<QKeySequence>())
                bind(keys, *action);
        }
        QVERIFY(owners.contains("Ctrl+S"));
        QVERIFY2(twice.isEmpty(), qPrintable(twice.join(u'\n')));
    }

    void shortcutsCanBeChanged()
    {
        WindowFixture app({{"a.nld", ""}});
        app.answer([](QDialog &dialog) {
            const auto *note = dialog.findChild<QLabel *>("note");
            for (const char *needed : {"A", "Ctrl+Left", "Alt+F", "Ctrl+V"}) {
                rebind(dialog, "File > Save", needed);
                QVERIFY2(note->text().contains("needed"), needed);
            }
            rebind(dialog, "File > Save", "Ctrl+W");
            QVERIFY(note->text().contains("Close Tab"));
            dialog.accept();
        });
        app.trigger("shortcuts");
        app.restart();
        app.type("Words");
        app.press("Ctrl+S");
        QCOMPARE(app.onDisk("a.nld"), "");
        app.press("Ctrl+W");
        QCOMPARE(app.onDisk("a.nld"), "Words");
        QVERIFY(app.shell().currentEditor());

        app.answer([](QDialog &dialog) {
            clickButton(dialog, "Restore Defaults");
            dialog.accept();
        });
        app.trigger("shortcuts");
        QCOMPARE(app.find<QAction>("save").shortcut(), QKeySequence("Ctrl+S"));
    }

    void eachLanguageOpensTheStoryAgain()
    {
        WindowFixture app({{"a.nld", ""}});
        for (const QString &language : availableLanguages()) {
            app.type("x");
            app.answer([](QDialog &box) { QTest::keyClick(&box, Qt::Key_Return); });
            app.trigger(qPrintable("language-" + language));
            QTRY_VERIFY(!app.isOpen());
            const QWidgetList tops = QApplication::topLevelWidgets();
            const auto reopened =
                std::ranges::find_if(tops, [](const QWidget *top) { return top->inherits("QMainWindow"); });
            QVERIFY(reopened != tops.end() && (*reopened)->isVisible() &&
                    (*reopened)->windowTitle().startsWith("a.nld"));
            QCOMPARE((*reopened)->findChild<QAction *>("undo")->text() == "&Undo", language == "en");
            app.restart();
            QVERIFY(app.find<QAction>("language-" + language).isChecked());
        }
        QCOMPARE(app.text(), QByteArray(availableLanguages().size(), 'x'));
    }
};

QTEST_MAIN(AccessibilityTest)
#include "accessibility_test.moc"
