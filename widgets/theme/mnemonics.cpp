#include "widgets/theme/mnemonics.h"

#include <QRegularExpression>

namespace branchline {

QString literalLabel(QString text)
{
    // A menu shows what follows a tab as a shortcut.
    return text.replace(u'&', "&&").replace(u'\t', u' ');
}

QString wordsOfLabel(const QString &label)
{
    // Chinese and Japanese add the key in brackets.
    static const QRegularExpression marker(R"(\(&[^&]\)|&(.))");
    return label.section(u'\t', 0, 0).replace(marker, "\\1");
}

} // namespace branchline
