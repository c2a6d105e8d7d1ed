#pragma once

#include "widgets/graph/map_geometry.h"

#include <QCache>
#include <QGlyphRun>

class QPainter;

namespace branchline {

/// One line of text, shaped once. QStaticText would be shaped again at every zoom.
struct Label {
    QString text;
    Lettering lettering = Lettering::Row;
    QList<QGlyphRun> glyphs;
    double width = 0;
    /// From the top of the glyphs to the height that looks like their middle, and to their baseline.
    double middle = 0;
    double ascent = 0;

    /// `at` is its left end, at half its height.
    void paint(QPainter &painter, QPointF at, const QColor &colour) const;
};

/// The labels of late, so that a new snapshot shapes only what has changed.
class Labels
{
public:
    /// Cut short with an ellipsis if it is wider than `room`.
    [[nodiscard]] Label get(const QString &text, Lettering lettering, double room);

private:
    /// Several screens full.
    QCache<std::pair<QString, int>, Label> m_known{3000};
};

} // namespace branchline
