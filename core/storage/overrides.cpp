#include "core/storage/overrides.h"

#include "core/storage/glob.h"
#include "core/text/unicode.h"

namespace branchline {

Settings::Override overrideFor(const Settings &settings, std::string_view path)
{
    Settings::Override all;
    for (const Settings::Override &each : settings.overrides) {
        if (!Glob(toQString(each.glob)).matches(toQString(path)))
            continue;
        if (!each.encoding.empty())
            all.encoding = each.encoding;
        if (each.dialect)
            all.dialect = each.dialect;
    }
    return all;
}

std::string patternFor(std::string_view path)
{
    // Without a slash, it would match that name in every folder.
    return (path.find('/') == std::string_view::npos ? "./" : "") + std::string(path);
}

} // namespace branchline
