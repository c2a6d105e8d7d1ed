#include "core/exchange/edition.h"

#include "core/exchange/ids/kept_ids.h"
#include "core/exchange/strings_context.h"
#include "core/exchange/translations/translated_story.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace branchline {
namespace {

Result<std::string> knownLocale(const Snapshot &snapshot, const QString &root, std::string_view typed)
{
    std::vector<std::string> known = localesOf(snapshot, root);
    known.emplace_back(kPseudoLocale);
    QStringList names;
    for (std::string &locale : known) {
        if (localeKey(locale) == localeKey(typed))
            return std::move(locale);
        names << toQString(locale);
    }
    return Error{Strings::tr("The project has no locale “%1”. It has: %2.").arg(toQString(typed), names.join(u", "))};
}

void warnOfIds(const SettledLines &settled, Edition &edition)
{
    if (settled.hadConflict) {
        edition.warnings << Strings::tr("%1 had a merge conflict, which is settled now: each line kept its id.")
                                .arg(toQString(kLinesFileName));
    }
    for (const LineEntry &lost : settled.lostOnces) {
        edition.warnings << Strings::tr("%1, %2: The once “%3” has lost its id %4, by which saved games remember it. "
                                        "If it was rewritten, they will play it again.")
                                .arg(toQString(lost.file), toQString(lost.node), toQString(lost.text),
                                     toQString(lost.id));
    }
}

Story translate(const Story &story, const StoryLines &lines, const Catalogue &catalogue, Edition &edition)
{
    StatusCounts progress;
    Story translated = translatedStory(story, lines, [&](Index index) {
        const LineEntry &line = lines.entries[index];
        Standing standing = standingOf(line.text, catalogue.find(line.id));
        ++progress[standing.status];
        if (standing.status == Status::Broken) {
            edition.warnings << Strings::tr("%1, id %2: %3 The source is used.")
                                    .arg(toQString(cataloguePath(edition.locale)), toQString(line.id),
                                         standing.problem);
        }
        return standing.isPlayed() ? std::move(standing.text) : std::string();
    });
    if (progress[Status::Translated] < progress.total())
        edition.warnings << QStringLiteral("%1: %2.").arg(toQString(edition.locale), progress.describe());
    return translated;
}

Result<Edition> makeEdition(const SnapshotPtr &snapshot, const QString &root, std::string_view typed, Keeping keeping,
                            Deletions deletions)
{
    Edition edition{{snapshot, &snapshot->story}};
    if (typed.empty() && !keepsIds(root)) {
        edition.ids = hashedIds(snapshot->story);
        return edition;
    }

    CataloguePtr catalogue;
    if (!typed.empty()) {
        const auto locale = knownLocale(*snapshot, root, typed);
        if (!locale)
            return locale.error();
        edition.locale = *locale;
    }
    if (!typed.empty() && edition.locale != kPseudoLocale) {
        const auto loaded = loadCatalogue(*snapshot, root, edition.locale);
        if (!loaded)
            return loaded.error();
        catalogue = *loaded;
    }

    const auto settled = identifyLines(*snapshot, root, keeping, {deletions, true});
    if (!settled)
        return settled.error();
    const StoryLines &lines = settled->lines;
    edition.ids = idsOf(lines);
    if (keeping != Keeping::Read)
        warnOfIds(*settled, edition);
    if (typed.empty())
        return edition;

    const auto pseudo = [&](Index line) { return pseudoTranslation(lines.entries[line].text); };
    const auto both = std::make_shared<const std::pair<SnapshotPtr, Story>>(
        snapshot, catalogue ? translate(snapshot->story, lines, *catalogue, edition)
                            : translatedStory(snapshot->story, lines, pseudo));
    edition.story = {both, &both->second};
    return edition;
}

} // namespace

Result<Edition> editionOf(const SnapshotPtr &snapshot, const QString &root, std::string_view locale)
{
    return makeEdition(snapshot, root, locale, Keeping::Read, Deletions::Undoable);
}

Result<Edition> prepareExport(const SnapshotPtr &snapshot, const QString &root, std::string_view locale,
                              Deletions deletions)
{
    return makeEdition(snapshot, root, locale, Keeping::Update, deletions);
}

} // namespace branchline
