#include "app/cli/console.h"

#include "core/text/unicode.h"

#include <QRegularExpression>

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace branchline::cli {

#ifdef Q_OS_WIN
namespace {

// They belong to the console, and outlive this program.
const UINT usualInputPage = GetConsoleCP();
const UINT usualOutputPage = GetConsoleOutputCP();

} // namespace
#endif

void openConsole()
{
#ifdef Q_OS_WIN
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
#endif
}

Exit closeConsole(Exit exit)
{
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        exit = refuse(Cli::tr("Cannot write to standard output."));
    std::fflush(stderr);
#ifdef Q_OS_WIN
    SetConsoleCP(usualInputPage);
    SetConsoleOutputCP(usualOutputPage);
#endif
    return exit;
}

void print(std::string_view bytes)
{
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
}

void printLine(const QString &line)
{
    print(line.toStdString() + '\n');
}

void remark(const QString &line)
{
    std::fflush(stdout);
    std::fputs((line.toStdString() + '\n').c_str(), stderr);
    std::fflush(stderr); // Windows buffers it for a pipe or a file.
}

Exit refuse(const QString &reason)
{
    remark(QStringLiteral("branchline-cli: ") + reason);
    return Exit::WrongCall;
}

QString printable(std::string_view text)
{
    QString shown = toQString(text);
    for (QChar &character : shown) {
        if (character.category() == QChar::Other_Control && character != u'\n' && character != u'\t')
            character = QChar::ReplacementCharacter;
    }
    return shown;
}

QString forShell(std::string_view word)
{
    static const QRegularExpression plain(R"(^[\w,./:=+-]+$)");
    QString text = printable(word);
    if (text.contains(plain))
        return text;
#ifdef Q_OS_WIN
    // Backslashes count double only before a quote.
    text.replace(QRegularExpression(R"((\\+)(?=\x22|$))"), R"(\1\1)");
    return u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
#else
    return u'\'' + text.replace(u'\'', QStringLiteral("'\\''")) + u'\'';
#endif
}

bool remarksGoToTerminal()
{
    return isatty(fileno(stderr)) != 0;
}

} // namespace branchline::cli
