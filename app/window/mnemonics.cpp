#include "app/window/mnemonics.h"

#include <QMenu>
#include <QRegularExpression>

namespace branchline {
namespace {

/// `text` with each letter that it could have underlined, the best first.
QStringList alternativesTo(const QString &text)
{
    static const QRegularExpression appended(R"(\(&\w\))");
    static const QRegularExpression mark("(&&)|&");
    static const QRegularExpression initial(R"((?<!\pL)[A-Za-z])");
    static const QRegularExpression letter("[A-Za-z]");

    QStringList texts;
    // Japanese and Chinese add a Latin letter in brackets.
    if (text.contains(appended)) {
        for (char key = 'A'; key <= 'Z'; ++key)
            texts << QString(text).replace(appended, QStringLiteral("(&%1)").arg(key));
        return texts << QString(text).remove(appended);
    }
    const QString plain = QString(text).replace(mark, R"(\1)");
    for (const QRegularExpression &place : {initial, letter}) {
        for (const QRegularExpressionMatch &match : place.globalMatch(plain))
            texts << QString(plain).insert(match.capturedStart(), u'&');
    }
    return texts << plain;
}

} // namespace

void shareOutMnemonics(QMenu &menu)
{
    QList<QKeySequence> taken;
    QList<QAction *> clashing;
    for (QAction *action : menu.actions()) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (key.isEmpty() || !action->isVisible())
            continue;
        if (taken.contains(key))
            clashing << action;
        else
            taken << key;
    }
    for (QAction *action : clashing) {
        const QString own = action->text();
        const QStringList texts = alternativesTo(own);
        // The last has no letter, and so is always free.
        const QString &free = *std::find_if(texts.begin(), texts.end() - 1, [&taken](const QString &text) {
            return !taken.contains(QKeySequence::mnemonic(text));
        });
        taken << QKeySequence::mnemonic(free);
        action->setText(free);
        QObject::connect(
            &menu, &QMenu::aboutToHide, action, [action, own] { action->setText(own); }, Qt::SingleShotConnection);
    }
}

void hideMnemonicFromButtons(QAction &action)
{
    static const QRegularExpression appended(R"(\([A-Z]\)(?=…?$))");
    if (!action.text().contains("(&"))
        return;
    action.setIconText(action.iconText().remove(appended));
    action.setToolTip(action.toolTip().remove(appended));
}

} // namespace branchline
