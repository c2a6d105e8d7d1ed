#include "tests/support/core/files.h"

#include <QDir>
#include <QFile>

namespace branchline::test {
namespace {

QDir folderFrom(const char *variable)
{
    if (qEnvironmentVariableIsEmpty(variable))
        qFatal("%s is not set: run this suite through ctest", variable);
    return {qEnvironmentVariable(variable)};
}

} // namespace

QString sourcePath(const QString &relative)
{
    return folderFrom("BRANCHLINE_SOURCE_DIR").filePath(relative);
}

QString programPath(const QString &name)
{
#ifdef Q_OS_MACOS
    if (name == "branchline")
        return programPath("Branchline.app/Contents/MacOS/Branchline");
#endif
    return folderFrom("BRANCHLINE_BIN_DIR").filePath(name);
}

QByteArray readBytes(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

void writeBytes(const QString &path, const QByteArray &bytes)
{
    QFileInfo(path).dir().mkpath(".");
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace branchline::test
