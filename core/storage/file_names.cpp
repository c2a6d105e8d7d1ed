#include "core/storage/file_names.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace branchline {
namespace {

QRegularExpressionMatch deviceIn(const QString &name)
{
    static const QRegularExpression device(
        QStringLiteral(R"(\A(?:con|prn|aux|nul|(?:com|lpt)[0-9¹²³])(?= *(?:\.|\z)))"),
        QRegularExpression::CaseInsensitiveOption);
    return device.match(name);
}

QString caseless(const QString &name)
{
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace

bool isDeviceName(const QString &name)
{
    return deviceIn(name).hasMatch();
}

QString unlikeDevices(QString name)
{
    const qsizetype end = deviceIn(name).capturedEnd();
    return end < 0 ? name : name.insert(end, u'_');
}

QString spelledAsListed(const QString &root, const QString &path)
{
    QStringList parts = path.split(u'/');
    QDir folder(root);
    for (QString &part : parts) {
        if (part.isEmpty() || !folder.exists(part))
            break;
        const QStringList listed = folder.entryList(QDir::AllEntries | QDir::Hidden | QDir::System, QDir::Unsorted);
        if (!listed.contains(part)) {
            if (const auto same = std::ranges::find(listed, caseless(part), caseless); same != listed.end())
                part = *same;
        }
        folder.setPath(folder.filePath(part));
    }
    return parts.join(u'/');
}

} // namespace branchline
